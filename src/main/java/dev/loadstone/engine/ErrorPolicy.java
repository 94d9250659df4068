package dev.loadstone.engine;

import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.Field;
import dev.loadstone.model.Name;
import dev.loadstone.model.Rule;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.row.Row;
import java.util.List;

/**
 * What a row error does.
 *
 * @param stacks whether the row goes to the error stack; if not, it fails the package
 * @param holdKey later rows with the same values of these source fields are held back; empty where order is no matter
 * @param keysShareAPackage whether all rows of a hold key lie in one package, which holding back within a request needs
 * @param stacked the source rows that are on the stack from earlier requests
 */
public record ErrorPolicy(boolean stacks, List<Name> holdKey, boolean keysShareAPackage, List<Row> stacked) {
    public static final ErrorPolicy STOP = new ErrorPolicy(false, List.of(), false, List.of());

    /**
     * The semantic key or, without one, the source fields that the target's key is taken from. Empty if the order of
     * rows does not matter to the target.
     */
    public static List<Name> holdKey(DtpDefinition dtp, TransformationPlan plan) {
        if (!plan.target().type().overwrites()) {
            return List.of();
        }
        if (!dtp.semanticKey().isEmpty()) {
            return dtp.semanticKey();
        }
        // Groups may take the key from different fields; only what they share is equal whenever the key is.
        return plan.sourceFields().stream()
                .map(Field::name)
                .filter(field -> plan.groups().isEmpty()
                        ? plan.target().key().contains(field)
                        : plan.groups().stream().allMatch(group -> feedsKey(field, group, plan.target())))
                .toList();
    }

    private static boolean feedsKey(Name field, List<RulePlan> rules, StoreDefinition target) {
        return rules.stream()
                .anyMatch(rule -> target.key().contains(rule.target().name())
                        && rule.derivation().equals(new Rule.Direct(field, null)));
    }
}
