package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.contextmenu.SubMenu;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Pre;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.component.menubar.MenuBar;
import com.vaadin.flow.component.menubar.MenuBarVariant;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.creation.NewObjects;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Definitions;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.ModelService;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What is done to an open object now and then: describe, restore, copy, export, discard, delete. */
record ObjectActions(
        EditorFrame frame, EditSession session, Drafts drafts, ModelService models, NewObjects newObjects) {
    MenuBar menu() {
        MenuBar bar = new MenuBar();
        bar.addThemeVariants(
                MenuBarVariant.LUMO_TERTIARY, MenuBarVariant.LUMO_END_ALIGNED, MenuBarVariant.LUMO_DROPDOWN_INDICATORS);
        SubMenu menu = bar.addItem("More").getSubMenu();
        menu.addItem("Where used", click -> showUsers());
        menu.addItem("Show as YAML", click -> showYaml());
        if (!frame.isReadOnly()) {
            menu.addItem("Copy", click -> newObjects.copy(session.edited()));
            menu.addSeparator();
            menu.addItem("Back to the active version", click -> askToDiscard());
            menu.addItem("Delete", click -> askToDelete());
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
        Consumer<Definition> restore = definition -> {
            session.replace(definition);
            frame.reload();
        };
        new HistoryDialog(session.edited(), drafts.history(id()), frame.isReadOnly() ? null : restore).open();
    }

    private void showUsers() {
        List<ObjectId> users = models.usersOf(id());
        Dialog dialog = information("Where " + id().name() + " is used");
        dialog.add(users.isEmpty() ? new Span("No active object uses it.") : links(users, dialog));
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

    private static Component links(List<ObjectId> objects, Dialog closing) {
        UnorderedList list = new UnorderedList();
        objects.forEach(object ->
                list.add(new ListItem(Buttons.inline(Formats.word(object.kind()) + " " + object.name(), () -> {
                    closing.close();
                    DesignPaths.open(object);
                }))));
        return list;
    }

    private void askToDiscard() {
        if (session.copy().active() == null) {
            throw new Refusal("This object has never been activated. Delete it to be rid of its draft.");
        }
        new Confirmation(
                        "Go back to version " + session.copy().version() + "?",
                        "Discard changes",
                        () -> frame.guarded(() -> {
                            session.discardDraft();
                            frame.reload();
                        }))
                .text("The draft and your unsaved changes will be lost.")
                .destructive()
                .open();
    }

    private void askToDelete() {
        boolean active = session.copy().active() != null;
        Confirmation dialog = new Confirmation(
                        "Delete the " + id() + "?",
                        "Delete",
                        () -> frame.guarded(() -> {
                            if (active) {
                                models.delete(id());
                            } else {
                                session.discardDraft();
                            }
                            frame.leave();
                        }))
                .destructive();
        List<ObjectId> users = models.keepersOf(id());
        if (users.isEmpty()) {
            dialog.text(active ? loss() + lossToCycle() : "It has never been activated. Its draft will be lost.");
        } else {
            dialog.text("It cannot be deleted while these use it:")
                    .content(links(users, dialog))
                    .setConfirmable(false);
        }
        dialog.open();
    }

    private String lossToCycle() {
        return models.usersOf(id()).stream()
                .map(user -> " The " + user + " uses it, and will not work until it is changed.")
                .collect(Collectors.joining());
    }

    private String loss() {
        return switch (id().kind()) {
            case STORE -> "The rows that it holds and its reporting view will be lost. This cannot be undone.";
            case SOURCE -> "Its staged files will be lost. This cannot be undone.";
            case DTP -> "Its delta and its error stack will be lost. The rows that it has loaded stay.";
            case CHAIN -> "Its schedule ends. Its runs stay as history.";
            case CONNECTION -> "Its stored password will be lost.";
            case LIBRARY, TRANSFORMATION -> "Its versions stay in the history of its name.";
        };
    }
}
