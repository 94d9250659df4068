package dev.loadstone.model.rename;

import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Definitions;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import dev.loadstone.model.definition.SourceDefinition.TableOrigin;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts the new name wherever a definition declares the old one. Its code stays as it is. */
public final class DefinitionRenamer {

    private final Rename rename;
    private final Model before;

    public DefinitionRenamer(Rename rename, Model before) {
        this.rename = rename;
        this.before = before;
    }

    /** The whole model under the new name. */
    public Model model() {
        Model renamed = Model.EMPTY.with(before.all().stream().map(this::of).toList());
        return renamed.with(before.all(TransformationDefinition.class).stream()
                .map(old -> new TransformationRenamer(rename, old).keepingProposedRules(before, renamed))
                .toList());
    }

    public Definition of(Definition definition) {
        Definition renamed = switch (definition) {
            case ConnectionDefinition connection -> connection;
            case LibraryDefinition library -> library;
            case AreaDefinition area -> area;
            case SourceDefinition source -> source(source);
            case StoreDefinition store -> store(store);
            case TransformationDefinition flow -> new TransformationRenamer(rename, flow).renamed();
            case DtpDefinition dtp -> dtp(dtp, originOf(before, dtp));
            case ChainDefinition chain -> chain(chain);
        };
        return Definitions.relabel(renamed, rename.object(definition.id()).name(), definition.description());
    }

    /** The source or store that the DTP reads; an empty name if it has no transformation. */
    public static Name originOf(Model model, DtpDefinition dtp) {
        return model.find(new ObjectId(ObjectKind.TRANSFORMATION, dtp.transformation()))
                .map(found -> ((TransformationDefinition) found).source())
                .orElse(Name.of(""));
    }

    /** A renamed field goes on reading the column that it has read so far. */
    private SourceDefinition source(SourceDefinition source) {
        Name own = source.name();
        Map<Name, Name> columns = new LinkedHashMap<>();
        source.columns().forEach((field, column) -> columns.put(rename.field(own, field), column));
        for (Name field : Field.names(source.originFields())) {
            Name renamed = rename.field(own, field);
            if (!renamed.equals(field)) {
                columns.put(renamed, source.columnOf(field));
                columns.remove(renamed, renamed);
            }
        }
        SourceDefinition.Origin origin = switch (source.origin()) {
            case FileOrigin file -> file;
            case TableOrigin table ->
                new TableOrigin(
                        rename.object(ObjectKind.CONNECTION, table.connection()),
                        table.table(),
                        table.deltaField() == null ? null : rename.field(own, table.deltaField()),
                        table.safetyInterval(),
                        table.timeZone());
        };
        return new SourceDefinition(
                own,
                source.description(),
                origin,
                rename.fields(own, source.key()),
                fields(own, source.fields()),
                rename.fields(own, source.appended()),
                source.exit(),
                columns);
    }

    private StoreDefinition store(StoreDefinition store) {
        Name own = store.name();
        Map<Name, StoreDefinition.SecondaryIndex> indexes = new LinkedHashMap<>(store.indexes());
        indexes.replaceAll((name, index) ->
                new StoreDefinition.SecondaryIndex(rename.fields(own, index.fields()), index.unique()));
        StoreDefinition.Partitions partitions = store.partitions();
        return new StoreDefinition(
                own,
                store.description(),
                store.type(),
                rename.fields(own, store.key()),
                fields(own, store.fields()),
                rename.fields(own, store.timeDependent()),
                store.members().stream().map(rename::sourceOrStore).toList(),
                indexes,
                partitions == null
                        ? null
                        : new StoreDefinition.Partitions(rename.field(own, partitions.field()), partitions.parts()));
    }

    private List<Field> fields(Name owner, List<Field> fields) {
        return fields.stream()
                .map(field -> new Field(rename.field(owner, field.name()), field.type()))
                .toList();
    }

    /** For a DTP that reads, or once read, the origin. */
    public DtpDefinition dtp(DtpDefinition dtp, Name origin) {
        Map<Name, DtpDefinition.Filter> filters = new LinkedHashMap<>();
        dtp.filter()
                .forEach((field, filter) -> filters.put(
                        rename.field(origin, field),
                        switch (filter) {
                            case DtpDefinition.FixedFilter(Selection selection) ->
                                new DtpDefinition.FixedFilter(MemberNames.renamed(rename, field, selection));
                            case DtpDefinition.RoutineFilter routine -> routine;
                        }));
        return new DtpDefinition(
                rename.object(dtp.id()).name(),
                dtp.description(),
                rename.object(ObjectKind.TRANSFORMATION, dtp.transformation()),
                dtp.mode(),
                dtp.packageSize(),
                dtp.workers(),
                filters,
                rename.fields(origin, dtp.semanticKey()),
                dtp.errorHandling(),
                dtp.errorLimit(),
                dtp.buffering(),
                dtp.engine(),
                dtp.repeat(),
                dtp.beforeImages());
    }

    private ChainDefinition chain(ChainDefinition chain) {
        Map<Name, List<Name>> after = new LinkedHashMap<>();
        chain.after().forEach((load, earlier) -> after.put(rename.object(ObjectKind.DTP, load), loads(earlier)));
        return new ChainDefinition(
                chain.name(),
                chain.description(),
                loads(chain.loads()),
                after,
                chain.schedule(),
                chain.deadline(),
                chain.timeZone());
    }

    private List<Name> loads(List<Name> names) {
        return names.stream().map(name -> rename.object(ObjectKind.DTP, name)).toList();
    }
}
