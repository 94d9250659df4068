package dev.loadstone.data.source;

import dev.loadstone.data.row.RowType;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.RowFilter;
import dev.loadstone.model.value.Selection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What one request wants to read.
 *
 * @param origin the source or store
 * @param filter by field, with filter routines already run
 * @param grouping rows with equal values of these fields share a package; may be empty
 * @param allBeforeImages whether a change log's before images pass whatever their values, since an earlier filter may
 *     have passed their rows
 */
public record ExtractionRequest(
        Model model,
        Name origin,
        Name dtp,
        long requestId,
        Scope scope,
        Map<Name, Selection> filter,
        int packageSize,
        List<Name> grouping,
        boolean allBeforeImages) {
    public ExtractionRequest {
        filter = Collections.unmodifiableMap(new TreeMap<>(filter));
        grouping = List.copyOf(grouping);
    }

    public ExtractionRequest(
            Model model,
            Name origin,
            Name dtp,
            long requestId,
            Scope scope,
            Map<Name, Selection> filter,
            int packageSize,
            List<Name> grouping) {
        this(model, origin, dtp, requestId, scope, filter, packageSize, grouping, false);
    }

    public enum Scope {
        /** What the DTP has not taken yet. No other scope moves the delta. */
        DELTA,
        FULL,
        /**
         * For a partition that the next delta must not double. Staged files are all read, and a {@code ReadAhead} notes
         * those that were due. Of other origins it is what the DTP's deltas have taken; where that cannot be told apart
         * from the rest, it is a {@link Conflict} unless nothing is due.
         */
        RELOAD
    }

    public ExtractionRequest withPackageSize(int rows) {
        return new ExtractionRequest(model, origin, dtp, requestId, scope, filter, rows, grouping, allBeforeImages);
    }

    public ExtractionRequest withAllBeforeImages(boolean all) {
        return new ExtractionRequest(model, origin, dtp, requestId, scope, filter, packageSize, grouping, all);
    }

    public List<Field> fields() {
        return model.extractedFields(origin).orElseThrow(() -> new NotFound("source or store", origin));
    }

    public RowFilter rowFilter() {
        return new RowFilter(filter, fields());
    }

    public RowType rowType() {
        return RowType.ofPackage(fields());
    }

    public boolean isDelta() {
        return scope == Scope.DELTA;
    }
}
