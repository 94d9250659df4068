package dev.loadstone.ui.design.forms;

import dev.loadstone.catalog.ChangeForecast;
import dev.loadstone.catalog.ConnectionPasswords;
import dev.loadstone.catalog.ModelService;
import dev.loadstone.catalog.SourceExplorer;
import dev.loadstone.chain.Chains;
import dev.loadstone.load.StoreContents;
import dev.loadstone.model.ChainDefinition;
import dev.loadstone.model.ConnectionDefinition;
import dev.loadstone.model.Definition;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.LibraryDefinition;
import dev.loadstone.model.SourceDefinition;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.ui.data.StoreParts;
import dev.loadstone.ui.design.Editing;
import dev.loadstone.ui.design.FormProvider;
import dev.loadstone.ui.design.ObjectForm;
import dev.loadstone.ui.monitor.LoadActions;
import dev.loadstone.ui.parts.Background;
import java.util.function.Function;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Hands the forms to the editor's frame. */
@Configuration(proxyBeanMethods = false)
class Forms {
    private record Provider<D extends Definition>(Class<D> type, Function<Editing<D>, ObjectForm> form)
            implements FormProvider<D> {
        @Override
        public ObjectForm create(Editing<D> editing) {
            return form.apply(editing);
        }
    }

    @Bean
    FormProvider<ConnectionDefinition> connectionForms(
            ConnectionPasswords passwords, SourceExplorer explorer, Background background) {
        return new Provider<>(
                ConnectionDefinition.class, editing -> new ConnectionForm(editing, passwords, explorer, background));
    }

    @Bean
    FormProvider<LibraryDefinition> libraryForms() {
        return new Provider<>(LibraryDefinition.class, LibraryForm::new);
    }

    @Bean
    FormProvider<SourceDefinition> sourceForms(
            ModelService models, ChangeForecast forecast, SourceExplorer explorer, Background background) {
        return new Provider<>(
                SourceDefinition.class,
                editing -> new SourceForm(editing, models.connectionNames(), forecast, explorer, background));
    }

    @Bean
    FormProvider<StoreDefinition> storeForms(
            ChangeForecast forecast, StoreContents contents, StoreParts parts, Background background) {
        return new Provider<>(
                StoreDefinition.class, editing -> new StoreForm(editing, forecast, contents, parts, background));
    }

    @Bean
    FormProvider<DtpDefinition> dtpForms(LoadActions loads) {
        return new Provider<>(DtpDefinition.class, editing -> new DtpForm(editing, loads));
    }

    @Bean
    FormProvider<ChainDefinition> chainForms(Chains chains) {
        return new Provider<>(ChainDefinition.class, editing -> new ChainForm(editing, chains));
    }
}
