package dev.loadstone.app.ui.design;

import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;

/** The form of each kind of object. */
@SpringComponent
record FormProviders(
        FormProvider<ConnectionDefinition> connection,
        FormProvider<LibraryDefinition> library,
        FormProvider<AreaDefinition> area,
        FormProvider<SourceDefinition> source,
        FormProvider<StoreDefinition> store,
        FormProvider<TransformationDefinition> transformation,
        FormProvider<DtpDefinition> dtp,
        FormProvider<ChainDefinition> chain) {
    FormProvider<?> of(ObjectKind kind) {
        return switch (kind) {
            case CONNECTION -> connection;
            case LIBRARY -> library;
            case AREA -> area;
            case SOURCE -> source;
            case STORE -> store;
            case TRANSFORMATION -> transformation;
            case DTP -> dtp;
            case CHAIN -> chain;
        };
    }
}
