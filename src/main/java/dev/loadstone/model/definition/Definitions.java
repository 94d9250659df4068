package dev.loadstone.model.definition;

import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Map;

/** What can be done to a definition of any kind. */
public final class Definitions {
    private Definitions() {}

    /** The same object under another name and description. */
    public static Definition relabel(Definition definition, Name name, String description) {
        return switch (definition) {
            case ConnectionDefinition old ->
                new ConnectionDefinition(name, description, old.url(), old.user(), old.passwordVariable());
            case LibraryDefinition old -> new LibraryDefinition(name, description, old.code(), old.include());
            case AreaDefinition old -> new AreaDefinition(name, description, old.root(), old.builder());
            case SourceDefinition old ->
                new SourceDefinition(
                        name,
                        description,
                        old.origin(),
                        old.key(),
                        old.fields(),
                        old.appended(),
                        old.exit(),
                        old.columns());
            case StoreDefinition old ->
                new StoreDefinition(
                        name,
                        description,
                        old.type(),
                        old.key(),
                        old.fields(),
                        old.timeDependent(),
                        old.members(),
                        old.indexes(),
                        old.partitions());
            case TransformationDefinition old ->
                new TransformationDefinition(
                        name,
                        description,
                        old.source(),
                        old.target(),
                        old.lookups(),
                        old.rules(),
                        old.groups(),
                        old.routines(),
                        old.tests());
            case ChainDefinition old ->
                new ChainDefinition(
                        name, description, old.loads(), old.after(), old.schedule(), old.deadline(), old.timeZone());
            case DtpDefinition old ->
                new DtpDefinition(
                        name,
                        description,
                        old.transformation(),
                        old.mode(),
                        old.packageSize(),
                        old.workers(),
                        old.filter(),
                        old.semanticKey(),
                        old.errorHandling(),
                        old.errorLimit(),
                        old.buffering(),
                        old.engine(),
                        old.repeat(),
                        old.beforeImages());
        };
    }

    /** With nothing but the proposed rules. */
    public static TransformationDefinition transformation(Name name, String description, Name source, Name target) {
        return new TransformationDefinition(
                name, description, source, target, Map.of(), Map.of(), Map.of(), Map.of(), Map.of());
    }

    /** With every setting at its default. */
    public static DtpDefinition dtp(Name name, String description, Name transformation) {
        return new DtpDefinition(
                name,
                description,
                transformation,
                DtpDefinition.Mode.DELTA,
                DtpDefinition.DEFAULT_PACKAGE_SIZE,
                DtpDefinition.DEFAULT_WORKERS,
                Map.of(),
                List.of(),
                DtpDefinition.ErrorHandling.STOP,
                DtpDefinition.DEFAULT_ERROR_LIMIT,
                DtpDefinition.Buffering.AUTO,
                DtpDefinition.Engine.EMBEDDED,
                DtpDefinition.Repeat.REFUSE,
                DtpDefinition.BeforeImages.EXACT);
    }

    /** With no indexes and no partitions. */
    public static StoreDefinition store(
            Name name, String description, StoreType type, List<Name> key, List<Field> fields) {
        return new StoreDefinition(name, description, type, key, fields, List.of(), List.of(), Map.of(), null);
    }
}
