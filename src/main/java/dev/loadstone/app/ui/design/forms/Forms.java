package dev.loadstone.app.ui.design.forms;

import dev.loadstone.app.ui.data.StoreParts;
import dev.loadstone.app.ui.design.FormContext;
import dev.loadstone.app.ui.design.FormProvider;
import dev.loadstone.app.ui.design.ObjectForm;
import dev.loadstone.app.ui.monitor.LoadActions;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.service.catalog.ConnectionPasswords;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.catalog.SourceExplorer;
import dev.loadstone.service.chain.Chains;
import dev.loadstone.service.load.StoreContents;
import java.util.function.Function;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Hands the forms to the editor's frame. */
@Configuration(proxyBeanMethods = false)
class Forms {
    private record Provider<D extends Definition>(Class<D> type, Function<FormContext<D>, ObjectForm> form)
            implements FormProvider<D> {
        @Override
        public ObjectForm create(FormContext<D> editing) {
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
    FormProvider<AreaDefinition> areaForms() {
        return new Provider<>(AreaDefinition.class, AreaForm::new);
    }

    @Bean
    FormProvider<SourceDefinition> sourceForms(ModelService models, SourceExplorer explorer, Background background) {
        return new Provider<>(
                SourceDefinition.class,
                editing -> new SourceForm(editing, models.connectionNames(), explorer, background));
    }

    @Bean
    FormProvider<StoreDefinition> storeForms(StoreContents contents, StoreParts parts, Background background) {
        return new Provider<>(StoreDefinition.class, editing -> new StoreForm(editing, contents, parts, background));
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
