package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.DraftWords;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.definition.KeptTest;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.WorkingCopy;
import dev.loadstone.service.simulation.Simulation;
import dev.loadstone.service.simulation.kept.KeptTests;
import java.util.List;
import java.util.stream.Collectors;

/** Asks for the name under which a simulation becomes a test. */
final class KeepDialog extends Confirmation {
    KeepDialog(KeptTests tests, Simulation simulation, KeptTest test) {
        this(tests, simulation, test, tests.keeperOf(simulation), new TextField("Name of the test"));
    }

    private KeepDialog(KeptTests tests, Simulation simulation, KeptTest test, WorkingCopy keeper, TextField name) {
        super(
                "Keep as a test",
                "Keep",
                () -> announce(tests.keep(test, Name.of(name.getValue().strip()), keeper), simulation));
        name.setMaxLength(Name.MAX_LENGTH);
        name.setValueChangeMode(ValueChangeMode.EAGER);
        name.setAutofocus(true);
        text("The test holds " + Formats.count(simulation.input().size(), "input row")
                + ", the "
                + Formats.count(
                        test.stores().values().stream().mapToLong(List::size).sum(), "row")
                + " that lookups and SELECTs found, and the result. It runs before each activation of "
                + simulation.load().plan().definition().name() + ".");
        if (keeper.draft() != null) {
            text(DraftWords.extended(keeper.draft()));
        }
        content(name, new Callout(Tone.CAUTION, "These rows become part of the model, and so of every export."));
    }

    private static void announce(KeptTests.Kept kept, Simulation simulation) {
        List<Name> ignored = Field.names(simulation.load().plan().targetFields()).stream()
                .filter(field -> kept.test().expected().stream().anyMatch(row -> !row.containsKey(field)))
                .toList();
        Notices.success("Kept as " + kept.name() + (kept.extended() != null ? " in the draft of " : " of ")
                + kept.transformation() + "."
                + (ignored.isEmpty()
                        ? ""
                        : " It does not compare "
                                + ignored.stream().map(Name::toString).collect(Collectors.joining(", "))
                                + ", which differed in a second run."));
    }
}
