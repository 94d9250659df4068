package dev.loadstone.app.api;

import dev.loadstone.service.load.errors.StackEffect;
import java.util.List;
import java.util.Map;

/**
 * What a rollback or a deletion does to error stacks, in source rows.
 *
 * @param rows the first of those that leave or had been edited
 */
record StackEffectReply(
        long leaving, long returning, long stranded, long corrected, long discarded, List<AffectedRowReply> rows) {
    record AffectedRowReply(
            String dtp,
            long id,
            long request,
            Map<String, String> row,
            String message,
            boolean waiting,
            boolean discarded,
            List<CorrectionReply> corrections) {}

    static StackEffectReply of(StackEffect effect) {
        return new StackEffectReply(
                effect.leaving(),
                effect.returning(),
                effect.stranded(),
                effect.corrected(),
                effect.discarded(),
                effect.rows().stream().map(StackEffectReply::of).toList());
    }

    private static AffectedRowReply of(StackEffect.AffectedRow row) {
        return new AffectedRowReply(
                row.dtp().id(),
                row.entry().id(),
                row.entry().request(),
                row.entry().row(),
                row.entry().message(),
                row.waiting(),
                row.discarded(),
                CorrectionReply.of(row.corrections()));
    }
}
