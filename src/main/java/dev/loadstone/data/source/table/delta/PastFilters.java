package dev.loadstone.data.source.table.delta;

import dev.loadstone.model.definition.Definitions;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.RowFilter;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.yaml.ModelYaml;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The filters of earlier deltas, which are stored as a DTP's YAML, and how they compare with today's. */
final class PastFilters {
    private static final Name ANY = Name.of("DELTA");

    private PastFilters() {}

    static String write(Map<Name, Selection> filter) {
        Map<Name, DtpDefinition.Filter> fixed = new LinkedHashMap<>();
        filter.forEach((field, selection) -> {
            if (!selection.entries().isEmpty()) {
                fixed.put(field, new DtpDefinition.FixedFilter(selection));
            }
        });
        return ModelYaml.write(
                Definitions.dtp(ANY, "", ANY).withCut(fixed, DtpDefinition.DEFAULT_PACKAGE_SIZE, List.of()));
    }

    static Map<Name, Selection> read(@Nullable String yaml) {
        Map<Name, Selection> filter = new LinkedHashMap<>();
        if (yaml != null) {
            ((DtpDefinition) ModelYaml.read(yaml).get(0))
                    .filter()
                    .forEach((field, fixed) -> filter.put(field, ((DtpDefinition.FixedFilter) fixed).selection()));
        }
        return filter;
    }

    /** Without the selections whose field is gone, or has a type that they no longer fit. */
    static Map<Name, Selection> applicable(Map<Name, Selection> past, List<Field> fields) {
        Map<Name, Selection> usable = new LinkedHashMap<>();
        past.forEach((name, selection) -> Field.find(fields, name)
                .filter(field -> selection.misfit(field.type()).isEmpty())
                .ifPresent(field -> usable.put(name, selection)));
        return usable;
    }

    /** Whether today's filter may pass a row that the past one did not. In doubt, it may. */
    static boolean isWidened(Map<Name, Selection> past, RowFilter today) {
        return !applicable(past, today.fields()).equals(past) || !new RowFilter(past, today.fields()).covers(today);
    }
}
