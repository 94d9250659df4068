package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.contextmenu.SubMenu;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Pre;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.menubar.MenuBar;
import com.vaadin.flow.component.menubar.MenuBarVariant;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Definitions;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.yaml.ModelYaml;
import java.util.List;

/** What is done to an open object now and then: describe, restore, copy, export, discard, delete. */
record ObjectActions(EditorFrame frame, EditSession session, DesignServices services) {
    MenuBar menu() {
        MenuBar bar = new MenuBar();
        bar.addThemeVariants(
                MenuBarVariant.LUMO_TERTIARY, MenuBarVariant.LUMO_END_ALIGNED, MenuBarVariant.LUMO_DROPDOWN_INDICATORS);
        SubMenu menu = bar.addItem("More").getSubMenu();
        menu.addItem("Where used", click -> showUsers());
        menu.addItem("Show as YAML", click -> showYaml());
        if (!frame.isReadOnly()) {
            menu.addItem("Rename", click -> frame.askToRename());
            menu.addItem("Copy", click -> services.newObjects().copy(session.edited()));
            menu.addSeparator();
            RemovalQuestions removal = new RemovalQuestions(frame, session, services);
            menu.addItem("Back to the active version", click -> removal.askToDiscard());
            menu.addItem("Delete", click -> removal.askToDelete());
        }
        return bar;
    }

    private ObjectId id() {
        return session.edited().id();
    }

    void describe() {
        TextField description = new TextField("Description", session.edited().description(), "");
        description.setAutofocus(true);
        new Confirmation("Describe " + id().name(), "Apply", () -> {
                    session.replace(Definitions.relabel(
                            session.edited(),
                            id().name(),
                            description.getValue().strip()));
                    frame.showState();
                })
                .content(description)
                .open();
    }

    void showHistory() {
        frame.catchUp();
        HistoryDialog history = new HistoryDialog(services.histories(), id(), session.edited());
        if (!frame.isReadOnly()) {
            history.offerToRestore("Restore into the editor", this::restore);
        }
        history.open();
    }

    /** A draft is not touched yet: Save and Activate ask about it. */
    private void restore(Definition definition) {
        // It has today's names, so it must not follow a rename that the editor has yet to.
        frame.catchUp();
        Runnable restore = () -> {
            session.replace(definition);
            frame.reload();
        };
        if (session.isUnsaved()) {
            new Confirmation("Replace your unsaved changes?", "Restore", restore)
                    .text("Your unsaved changes will be lost. If you save them first, they stay in History.")
                    .destructive()
                    .open();
        } else {
            restore.run();
        }
    }

    private void showUsers() {
        frame.catchUp();
        List<ObjectId> users = services.models().usersOf(id());
        List<ObjectId> drafts = session.workspace().draftsUsing(id()).stream()
                .map(draft -> draft.definition().id())
                .filter(user -> !users.contains(user))
                .toList();
        Dialog dialog = information("Where " + id().name() + " is used");
        Div content =
                Layouts.stack(users.isEmpty() ? new Span("No active object uses it.") : new ObjectLinks(users, dialog));
        if (!drafts.isEmpty()) {
            content.add(new Span("The drafts of these objects use it:"), new ObjectLinks(drafts, dialog));
        }
        dialog.add(content);
        dialog.open();
    }

    private void showYaml() {
        Pre text = new Pre(ModelYaml.write(session.edited()));
        text.addClassName("code");
        Dialog dialog = information(id().name() + " as YAML");
        dialog.setWidth("48rem");
        dialog.add(text);
        dialog.open();
    }

    private static Dialog information(String title) {
        Dialog dialog = new Dialog(title);
        dialog.setWidth("32rem");
        dialog.getFooter().add(Buttons.plain("Close", dialog::close));
        return dialog;
    }
}
