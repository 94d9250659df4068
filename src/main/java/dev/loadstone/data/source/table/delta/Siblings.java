package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.table.query.TableAccess;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.Repeats;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.SourceDefinition.TableOrigin;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.RowFilter;
import dev.loadstone.model.value.Selection;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The other DTPs that load a request's table into its target, where that adds up or appends. Filters that exclude each
 * other keep their rows apart only until a row changes and passes the other filter.
 */
public record Siblings(Connection warehouse, ExtractionRequest request, TableAccess access, TableKeys keys) {

    /** A DTP with {@code repeat: add} is left out, since it keeps every version of a row on purpose. */
    List<DeltaMarks> all() {
        Model model = request.model();
        List<DtpDefinition> readers = model.all(DtpDefinition.class).stream()
                .filter(dtp -> dtp.repeat() != DtpDefinition.Repeat.ADD)
                .filter(dtp -> tableOf(model, transformationOf(dtp).source()).equals(tableOf(model, request.origin())))
                .filter(dtp -> Repeats.addsUp(model, transformationOf(dtp)))
                .toList();
        if (readers.stream().noneMatch(dtp -> dtp.name().equals(request.dtp()))) {
            return List.of();
        }
        return readers.stream()
                .filter(dtp -> !dtp.name().equals(request.dtp())
                        && transformationOf(dtp).target().equals(target()))
                .map(dtp -> new DeltaMarks(
                        warehouse,
                        new ExtractionRequest(
                                model,
                                transformationOf(dtp).source(),
                                dtp.name(),
                                0,
                                ExtractionRequest.Scope.DELTA,
                                Map.of(),
                                request.packageSize(),
                                List.of())))
                .toList();
    }

    /** A sibling's filter on the fields of the request's source. */
    Map<Name, Selection> onOwnFields(DeltaMarks sibling, Map<Name, Selection> filter) {
        return onFieldsOf(request.model(), request.origin(), sibling.request().origin(), filter);
    }

    /** Two sources of a table may have other names for its columns. What only the other one reads is left out. */
    public static Map<Name, Selection> onFieldsOf(Model model, Name source, Name other, Map<Name, Selection> filter) {
        if (source.equals(other)
                || tableOf(model, source).isEmpty()
                || tableOf(model, other).isEmpty()) {
            return filter;
        }
        Map<Name, Selection> byColumn = new HashMap<>();
        filter.forEach((field, selection) -> byColumn.put(model.source(other).columnOf(field), selection));
        SourceDefinition own = model.source(source);
        return Field.names(own.originFields()).stream()
                .filter(field -> byColumn.containsKey(own.columnOf(field)))
                .collect(Collectors.toMap(field -> field, field -> byColumn.get(own.columnOf(field))));
    }

    /** Whether a row that passed the filter can pass the request's only by changing, and still be the same row. */
    boolean canMoveFrom(Map<Name, Selection> filter) {
        List<Field> fields = request.fields();
        List<Name> key = keys.order().stream().map(Name::of).toList();
        Map<Name, Selection> usable = PastFilters.applicable(filter, fields);
        SourceDefinition source = request.model().source(request.origin());
        List<Field> keyFields = fields.stream()
                .filter(field -> key.contains(source.columnOf(field.name())))
                .toList();
        return !new RowFilter(usable, fields).overlaps(request.rowFilter())
                && new RowFilter(usable, keyFields).overlaps(request.rowFilter());
    }

    /**
     * A load that kept no keys shows a move only in that fewer rows pass its filter. One that replaces its rows takes
     * the old version out when it next runs.
     *
     * @param asksLedgers whether the request is a delta, for which a {@link SiblingDelta} looks after other deltas
     */
    public void refuseIfRowsLeft(boolean asksLedgers) throws SQLException {
        for (DeltaMarks sibling : all()) {
            Name dtp = sibling.request().dtp();
            if (request.model().dtp(dtp).repeat() != DtpDefinition.Repeat.REFUSE) {
                continue;
            }
            for (DeltaMarks.Loaded load : sibling.loadedInto(target(), !asksLedgers)) {
                Map<Name, Selection> filter = onOwnFields(sibling, load.filter());
                long left = canMoveFrom(filter)
                        ? load.rows() - access.count(access.filter(PastFilters.applicable(filter, request.fields())))
                        : 0;
                if (left > 0) {
                    throw new Conflict("Of the rows that " + dtp + " loaded into " + target() + ", " + left
                            + " no longer pass its filter. They may pass that of "
                            + request.dtp() + " now, and would count twice. Give " + dtp
                            + " mode: full with repeat: replace and run it first. If rows were only deleted, add the"
                            + " filter's field to the key of " + request.origin() + ".");
                }
            }
        }
    }

    private Name target() {
        return transformationOf(request.model().dtp(request.dtp())).target();
    }

    private TransformationDefinition transformationOf(DtpDefinition dtp) {
        return request.model().transformation(dtp.transformation());
    }

    /** Equal for two sources of one table; empty for any other origin. */
    public static Optional<String> tableOf(Model model, Name source) {
        return model.findSource(source)
                .map(SourceDefinition::origin)
                .filter(TableOrigin.class::isInstance)
                .map(TableOrigin.class::cast)
                .map(origin -> origin.connection().id() + " " + origin.table().toLowerCase(Locale.ROOT));
    }
}
