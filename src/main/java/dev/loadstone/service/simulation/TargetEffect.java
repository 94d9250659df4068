package dev.loadstone.service.simulation;

import dev.loadstone.data.row.RowType;
import dev.loadstone.data.store.write.RowChange;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.TargetChanges;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** What the target would get from a package, were that the whole request. */
public record TargetEffect(StoreDefinition store, List<RowChange> changes) {
    public TargetChanges totals() {
        return count(changes);
    }

    /** Those that the package touches, in the model's order; none if the store has no partitions. */
    public Map<String, TargetChanges> byPartition() {
        Map<String, List<RowChange>> groups = changes.stream().collect(Collectors.groupingBy(RowChange::partition));
        Map<String, TargetChanges> counts = new LinkedHashMap<>();
        StoreDefinition.Partitions partitions = store.partitions();
        for (Name part :
                partitions == null ? Set.<Name>of() : partitions.parts().keySet()) {
            if (groups.containsKey(part.toString())) {
                counts.put(part.toString(), count(groups.get(part.toString())));
            }
        }
        return counts;
    }

    public RowType rowType() {
        return RowType.of(store.storedFields());
    }

    private static TargetChanges count(List<RowChange> changes) {
        ToLongFunction<RowChange.Kind> of =
                kind -> changes.stream().filter(change -> change.kind() == kind).count();
        return new TargetChanges(
                of.applyAsLong(RowChange.Kind.INSERTED),
                of.applyAsLong(RowChange.Kind.UPDATED),
                of.applyAsLong(RowChange.Kind.DELETED),
                of.applyAsLong(RowChange.Kind.UNCHANGED));
    }
}
