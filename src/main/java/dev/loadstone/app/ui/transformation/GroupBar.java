package dev.loadstone.app.ui.transformation;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.model.value.Name;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses, adds and removes rule groups. */
final class GroupBar extends Div {
    private final EditedTransformation edited;
    private final Runnable onChoice;
    private @Nullable Name group;

    GroupBar(EditedTransformation edited, Runnable onChoice) {
        this.edited = edited;
        this.onChoice = onChoice;
        addClassNames("row", "group-bar");
        arrange();
    }

    /** Null for the common rules. */
    @Nullable
    Name group() {
        return group;
    }

    void choose(@Nullable Name chosen) {
        group = chosen;
        arrange();
        onChoice.run();
    }

    private void arrange() {
        removeAll();
        Set<Name> groups = edited.definition().groups().keySet();
        if (!groups.isEmpty()) {
            add(choice("Common rules", null));
            groups.forEach(name -> add(choice(name.toString(), name)));
        }
        if (!edited.isEditable()) {
            return;
        }
        add(Buttons.small("Add a rule group", this::askForGroup));
        Name chosen = group;
        if (chosen != null) {
            add(Buttons.icon(VaadinIcon.TRASH, "Remove the group", () -> askToRemove(chosen)));
        }
    }

    private Button choice(String label, @Nullable Name name) {
        Button button = Buttons.small(label, () -> choose(name));
        button.getElement().setAttribute("aria-pressed", String.valueOf(Objects.equals(name, group)));
        return button;
    }

    private void askForGroup() {
        TextField name = new TextField("Name");
        name.setAutofocus(true);
        new Confirmation("Add a rule group", "Add", () -> {
                    Name added = EditedTransformation.newName(
                            name.getValue(), edited.definition().groups().keySet());
                    edited.setGroup(added, Map.of());
                    choose(added);
                })
                .text("Each group makes one target row from a source row, by the common rules and its own.")
                .content(name)
                .open();
    }

    private void askToRemove(Name name) {
        new Confirmation("Remove the group " + name + "?", "Remove", () -> {
                    edited.setGroup(name, null);
                    choose(null);
                })
                .text("Its own rules go with it.")
                .destructive()
                .open();
    }
}
