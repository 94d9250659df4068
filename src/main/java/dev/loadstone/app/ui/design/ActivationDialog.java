package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.DraftWords;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.service.catalog.ActivationForecast;
import dev.loadstone.service.catalog.Draft;
import dev.loadstone.service.catalog.Edit;
import dev.loadstone.service.catalog.WorkingCopy;
import dev.loadstone.service.catalog.Workspace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What is about to be activated together, whose work that is, and what it will do. */
final class ActivationDialog {
    private final DesignServices services;
    private final Workspace workspace;
    private final List<Edit> chosen;
    private final Map<Edit, Checkbox> offers = new LinkedHashMap<>();
    private final Div objects = new Div();
    private final Div outlook = Layouts.stack();
    private final Confirmation dialog;
    private ActivationPlan plan;

    /** The listener gets the activated objects, the chosen ones first. */
    ActivationDialog(
            DesignServices services,
            Workspace workspace,
            ActivationPlan plan,
            Consumer<List<WorkingCopy>> onActivated) {
        this.services = services;
        this.workspace = workspace;
        this.plan = plan;
        this.chosen = plan.set().chosen();
        String subject = chosen.size() == 1
                ? chosen.get(0).definition().name().toString()
                : Formats.count(chosen.size(), "draft");
        dialog = new Confirmation("Activate " + subject + "?", "Activate", () -> onActivated.accept(activate()));
        dialog.setWidth("56rem");
        objects.addClassName("activation-objects");
        dialog.content(objects, outlook);
        plan.set().optional().forEach(this::offer);
    }

    void open() {
        show();
        if (!offers.isEmpty()) {
            Div choices = new Div(offers.values().toArray(Component[]::new));
            choices.addClassName("activation-offers");
            dialog.content(new Span("These drafts are used but not needed. Tick those to activate as well:"), choices);
        }
        dialog.open();
    }

    private void offer(Edit edit) {
        Checkbox box = new Checkbox(title(edit) + ": " + origin(edit));
        box.addValueChangeListener(change -> {
            Stream<Edit> ticked = offers.entrySet().stream()
                    .filter(offer -> offer.getValue().getValue())
                    .map(Map.Entry::getKey);
            plan = ActivationPlan.of(
                    services, workspace, Stream.concat(chosen.stream(), ticked).toList());
            show();
        });
        offers.put(edit, box);
    }

    private void show() {
        objects.removeAll();
        outlook.removeAll();
        for (Edit edit : plan.set().edits()) {
            objects.add(details(edit));
            services.drafts()
                    .overtaking(edit.base())
                    .ifPresent(change -> outlook.add(new Callout(
                            Tone.CAUTION,
                            DraftWords.of(change) + " The draft was begun before that, and will undo it.")));
        }
        ActivationForecast forecast = plan.forecast();
        if (forecast.isRefused()) {
            outlook.add(new Callout(Tone.NEGATIVE, "This cannot be activated:", list(forecast.obstacles())));
        } else if (!forecast.consequences().isEmpty()) {
            outlook.add(list(forecast.consequences()));
        } else {
            outlook.add(new Callout(Tone.POSITIVE, "No problems found. No stored rows are affected."));
        }
        dialog.setConfirmable(!forecast.isRefused());
    }

    private Component details(Edit edit) {
        Div summary = Layouts.row(new Span(title(edit)), Layouts.muted(origin(edit)));
        if (plan.set().needed().contains(edit)) {
            summary.add(new StatusBadge(Tone.NEUTRAL, "Needed"));
        }
        Definition active = edit.base().active();
        return DiffView.folded(
                summary,
                () -> new DiffView(
                        active == null ? "Not active" : "Version " + edit.base().version(),
                        active == null ? "" : ModelYaml.write(active),
                        "To be activated",
                        ModelYaml.write(edit.definition())));
    }

    private static String title(Edit edit) {
        return Formats.word(edit.id().kind()) + " " + edit.definition().name();
    }

    private static String origin(Edit edit) {
        Draft draft = edit.base().draft();
        if (draft == null) {
            return "what is in the editor";
        }
        return edit.replacesDraft()
                ? "replaces " + DraftWords.of(draft) + ", which stays in History"
                : DraftWords.of(draft);
    }

    private static UnorderedList list(List<String> sentences) {
        UnorderedList list = new UnorderedList();
        sentences.forEach(sentence -> list.add(new ListItem(sentence)));
        return list;
    }

    /** The user has been told of each outdated draft. */
    private List<WorkingCopy> activate() {
        return services.drafts()
                .activate(plan.set().edits().stream()
                        .map(edit -> new Edit(edit.base().rebased(), edit.definition()))
                        .toList());
    }
}
