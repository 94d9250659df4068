package dev.loadstone.service.load;

import dev.loadstone.data.source.extract.Extractor;
import dev.loadstone.data.source.table.session.SourceDatabases;
import dev.loadstone.engine.lookup.SharedBuffers;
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
