package dev.loadstone.app.ui.creation;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.contextmenu.SubMenu;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.menubar.MenuBar;
import com.vaadin.flow.component.menubar.MenuBarVariant;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.service.catalog.ModelAccess;
import java.util.List;

/** The two ways to begin: one object of any kind, or a whole flow from a file or table. */
public final class CreationButtons extends Div {
    private static final List<ObjectKind> IN_WORKING_ORDER = List.of(
            ObjectKind.SOURCE,
            ObjectKind.STORE,
            ObjectKind.TRANSFORMATION,
            ObjectKind.DTP,
            ObjectKind.CHAIN,
            ObjectKind.LIBRARY,
            ObjectKind.AREA,
            ObjectKind.CONNECTION);

    public CreationButtons(NewObjects newObjects) {
        MenuBar bar = new MenuBar();
        bar.addThemeVariants(MenuBarVariant.LUMO_DROPDOWN_INDICATORS);
        bar.addClassName("outlined");
        SubMenu menu = bar.addItem("New").getSubMenu();
        IN_WORKING_ORDER.stream()
                .filter(ModelAccess::mayChange)
                .forEach(kind -> menu.addItem(Formats.word(kind), click -> newObjects.create(kind)));
        addClassName("row");
        add(bar, Buttons.primary("Load a file or table", () -> UI.getCurrent().navigate(DesignPaths.NEW_FLOW)));
    }
}
