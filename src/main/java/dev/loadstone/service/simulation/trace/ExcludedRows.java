package dev.loadstone.service.simulation.trace;

import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.service.simulation.PackageInput;
import dev.loadstone.service.simulation.Packages;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the rows of a key that the source offered to a request, and that the request's filter kept out. */
final class ExcludedRows {
    private ExcludedRows() {}

    /** The rows that were read are left out, since a before image can pass whatever its values. */
    static List<Trace.Excluded> find(
            Packages offered,
            Map<Name, Selection> key,
            Map<Name, Selection> filter,
            Set<Map<String, String>> read,
            int most)
            throws SQLException {
        List<Trace.Excluded> excluded = new ArrayList<>();
        for (PackageInput input = offered.next(); input != null && excluded.size() < most; input = offered.next()) {
            Map<Name, Set<Integer>> passing = new HashMap<>();
            for (Map.Entry<Name, Selection> field : filter.entrySet()) {
                passing.put(field.getKey(), new HashSet<>(input.records(Map.of(field.getKey(), field.getValue()))));
            }
            for (int record : input.records(key)) {
                List<String> fields = filter.keySet().stream()
                        .filter(field -> !passing.getOrDefault(field, Set.of()).contains(record))
                        .map(Name::id)
                        .toList();
                if (!fields.isEmpty() && excluded.size() < most && !read.contains(input.texts(record))) {
                    excluded.add(new Trace.Excluded(input.texts(record), fields));
                }
            }
        }
        return excluded;
    }
}
