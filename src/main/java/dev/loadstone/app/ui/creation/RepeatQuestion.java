package dev.loadstone.app.ui.creation;

import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.radiobutton.RadioGroupVariant;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.DtpDefinition.Repeat;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.Repeats;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Refusal;
import java.util.List;

/** Asks what a new DTP's second load should do, where each load reads everything into a target that adds up. */
public final class RepeatQuestion extends RadioButtonGroup<Repeat> {
    public RepeatQuestion() {
        super("What should the next load do?", List.of(Repeat.REPLACE, Repeat.ADD, Repeat.REFUSE));
        setItemLabelGenerator(RepeatQuestion::explain);
        setHelperText(
                "The source has no delta, so each load reads all its rows, and the target would count them again.");
        addThemeVariants(RadioGroupVariant.LUMO_VERTICAL);
        setVisible(false);
    }

    public static String explain(Repeat repeat) {
        return switch (repeat) {
            case REPLACE -> "Replace the rows that this DTP loaded before";
            case ADD -> "Add to them, as for daily snapshots";
            case REFUSE -> "Turn red, so that nothing counts twice";
        };
    }

    /** Shows the question if a delta DTP of the transformation needs it. */
    public void askFor(Model model, TransformationDefinition transformation) {
        setVisible(Repeats.everyLoad(model, transformation, DtpDefinition.Mode.DELTA));
    }

    /** A {@link Refusal} while the question is open. */
    public DtpDefinition answered(DtpDefinition dtp) {
        return isVisible()
                ? dtp.withRepeat(
                        getOptionalValue().orElseThrow(() -> new Refusal("Choose what the next load should do.")))
                : dtp;
    }
}
