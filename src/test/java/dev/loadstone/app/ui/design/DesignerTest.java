package dev.loadstone.app.ui.design;

import static com.github.mvysny.kaributesting.v10.LocatorJ._find;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.mvysny.kaributesting.v10.ContextMenuKt;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasAriaLabel;
import com.vaadin.flow.component.HasLabel;
import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.listbox.ListBox;
import com.vaadin.flow.component.menubar.MenuBar;
import com.vaadin.flow.component.tabs.Tab;
import com.vaadin.flow.component.tabs.TabSheet;
import dev.loadstone.app.ui.code.CodeEditor;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.HistoryEntry;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.testing.ScreenTest;
import java.util.List;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Autowired;

/** What the tests of the designer's screens share. In YAML and names, {@code $} is the test's own prefix. */
public abstract class DesignerTest extends ScreenTest {
    @Autowired
    protected ModelService models;

    @Autowired
    protected Drafts drafts;

    private final String prefix = unique("");

    public final String own(String text) {
        return text.replace("$", prefix);
    }

    protected final ObjectId id(ObjectKind kind, String name) {
        return new ObjectId(kind, Name.of(own(name)));
    }

    protected final void given(String... documents) {
        models.importYaml(own(String.join("\n---\n", documents)));
    }

    protected final Definition definition(String document) {
        return ModelYaml.read(own(document)).get(0);
    }

    /** Saves each document as its object's draft, as the user "modeler". */
    protected final void othersDraft(String... documents) {
        for (String document : documents) {
            Definition definition = definition(document);
            runAs(Role.MODELER, () -> drafts.save(drafts.open(definition.id()), definition));
        }
    }

    protected final void edit(ObjectKind kind, String name) {
        open(DesignPaths.of(id(kind, name)));
    }

    protected final String exported(String name) {
        return models.export(List.of(Name.of(own(name)))).replace(prefix, "$");
    }

    /** Sets the last field with this label, as a user would. */
    protected static <V> void enter(String label, V value) {
        List<HasValue<?, V>> fields = fields(label);
        assertThat(fields).as("fields labelled %s", label).isNotEmpty();
        _setValue(fields.get(fields.size() - 1), value);
    }

    @SuppressWarnings("unchecked")
    protected static <V> List<HasValue<?, V>> fields(String label) {
        return _find(Component.class).stream()
                .filter(field -> field instanceof HasValue && isLabelled(field, label))
                .<HasValue<?, V>>map(field -> (HasValue<?, V>) field)
                .toList();
    }

    private static boolean isLabelled(Component field, String label) {
        return (field instanceof HasLabel labelled && label.equals(labelled.getLabel()))
                || (field instanceof HasAriaLabel named && named.getAriaLabel().equals(Optional.of(label)));
    }

    /** Counts from 0, the newest. */
    @SuppressWarnings("unchecked")
    protected static void chooseInHistory(int position) {
        ListBox<HistoryEntry> entries = _get(ListBox.class);
        entries.setValue(entries.getListDataView().getItem(position));
    }

    /** Whether the last button with this text, which is the dialog's if one is open, can be clicked. */
    protected static boolean isOffered(String button) {
        return _find(Button.class, search -> search.withText(button)).getLast().isEnabled();
    }

    protected static void type(String code) {
        _setValue(_get(CodeEditor.class), code);
    }

    protected static void selectTab(String title) {
        _get(TabSheet.class)
                .setSelectedTab(_get(
                        Tab.class,
                        tab -> tab.withPredicate(each -> each.getLabel().equals(title))));
        text();
    }

    protected static void choose(String menuItem) {
        MenuBar bar = _find(MenuBar.class).get(0);
        ContextMenuKt._click(
                bar,
                bar.getItems().get(0).getSubMenu().getItems().stream()
                        .filter(item -> item.getText().equals(menuItem))
                        .findFirst()
                        .orElseThrow());
    }
}
