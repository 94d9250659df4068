package dev.loadstone.load;

import dev.loadstone.lookup.SharedBuffers;
import dev.loadstone.source.extract.Extractor;
import dev.loadstone.source.table.SourceDatabases;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The parts of the executor that know nothing of Spring. */
@Configuration(proxyBeanMethods = false)
class LoadConfiguration {

    @Bean
    SharedBuffers sharedBuffers() {
        return SharedBuffers.ofHeap();
    }

    @Bean
    Extractor extractor(SourceDatabases databases) {
        return new Extractor(databases);
    }
}
