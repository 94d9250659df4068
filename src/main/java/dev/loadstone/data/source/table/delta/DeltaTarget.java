package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.Repeats;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;

/**
 * What it does to a DTP's target if a row comes again.
 *
 * @param overwrites whether a row that is loaded twice leaves what it left once
 * @param refusesChanges whether a changed row would count twice, and the DTP does not ask for that
 * @param modeField the source's field that holds a row's record mode, if it has that field
 */
public record DeltaTarget(
        Name store, boolean overwrites, boolean refusesChanges, DtpDefinition.Repeat repeat, Name modeField) {
    public static DeltaTarget of(ExtractionRequest request) {
        Model model = request.model();
        DtpDefinition dtp = model.dtp(request.dtp());
        TransformationPlan plan = TransformationPlanner.plan(model, model.transformation(dtp.transformation()))
                .orRefuse();
        boolean addsUp = Repeats.addsUp(model, plan.definition());
        List<Rule.Derivation> modes = plan.groups().stream()
                .flatMap(List::stream)
                .filter(rule -> rule.target().name().equals(Field.RECORDMODE))
                .map(RulePlan::derivation)
                .filter(Rule.Derivation::givesValue)
                .toList();
        Name modeField = modes.stream()
                .filter(Rule.Direct.class::isInstance)
                .map(rule -> ((Rule.Direct) rule).field())
                .findFirst()
                .orElse(Field.RECORDMODE);
        // The record mode A adds to a target that otherwise overwrites.
        return new DeltaTarget(
                plan.target().name(),
                !addsUp && modes.isEmpty(),
                addsUp && dtp.repeat() != DtpDefinition.Repeat.ADD,
                dtp.repeat(),
                modeField);
    }
}
