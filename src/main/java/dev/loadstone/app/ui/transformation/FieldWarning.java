package dev.loadstone.app.ui.transformation;

import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Conversion;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Optional;

/** A warning beside a target field. */
public record FieldWarning(String tone, String word, String reason) {
    static Optional<FieldWarning> of(GroupRules rules, Name target, List<Problem> problems) {
        List<Problem> own = rules.problemsOf(target, problems);
        if (!own.isEmpty()) {
            return Optional.of(new FieldWarning(
                    Tone.NEGATIVE.className(), "Problem", own.get(0).message()));
        }
        if (rules.isKey(target) && rules.isUnmapped(target)) {
            return Optional.of(caution(
                    "Key without a rule", "Unless the end routine fills this key field, it is initial in every row."));
        }
        return rules.conversionOf(target).filter(Conversion::isLossy).map(lossy -> caution("Lossy", explain(lossy)));
    }

    private static String explain(Conversion lossy) {
        return "Not every " + lossy.from() + " fits " + lossy.to()
                + (lossy.to().isNumber()
                        ? ". Decimals are rounded; any other value that does not fit is a row error."
                        : ". A value that does not fit is a row error.");
    }

    private static FieldWarning caution(String word, String reason) {
        return new FieldWarning(Tone.CAUTION.className(), word, reason);
    }
}
