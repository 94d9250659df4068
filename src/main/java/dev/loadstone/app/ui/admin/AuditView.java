package dev.loadstone.app.ui.admin;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.loadstone.app.ui.MainLayout;
import dev.loadstone.app.ui.NavigationEntry;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.Screen;
import dev.loadstone.platform.audit.AuditAction;
import dev.loadstone.platform.audit.AuditTrail;
import jakarta.annotation.security.RolesAllowed;

@Route(value = "audit", layout = MainLayout.class)
@PageTitle("Audit trail · Loadstone")
@RolesAllowed("SUPPORT")
@NavigationEntry(
        section = NavigationEntry.Section.ADMINISTRATION,
        label = "Audit trail",
        icon = VaadinIcon.RECORDS,
        order = 80)
public class AuditView extends Screen {

    public AuditView(AuditTrail trail) {
        TextField search = new TextField();
        search.setAriaLabel("Search");
        search.setPlaceholder("User, object or detail");
        search.setPrefixComponent(VaadinIcon.SEARCH.create());
        search.setWidth("15rem");
        search.setClearButtonVisible(true);
        search.setValueChangeMode(ValueChangeMode.LAZY);
        ComboBox<AuditAction> action = new ComboBox<>();
        action.setAriaLabel("Action");
        action.setPlaceholder("All actions");
        action.setItems(AuditAction.values());
        action.setItemLabelGenerator(AuditView::label);
        action.setClearButtonVisible(true);

        Grid<AuditTrail.Entry> grid = new Grid<>();
        GridColumns.time(grid, "When", AuditTrail.Entry::at);
        GridColumns.text(grid, "User", AuditTrail.Entry::user);
        GridColumns.text(grid, "Action", entry -> label(entry.action()));
        GridColumns.text(grid, "Object", AuditTrail.Entry::object).setFlexGrow(2);
        GridColumns.text(grid, "Detail", AuditTrail.Entry::detail)
                .setFlexGrow(5)
                .setTooltipGenerator(AuditTrail.Entry::detail);
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        grid.setEmptyStateComponent(new EmptyState(
                VaadinIcon.RECORDS, "Nothing recorded", "Clear the search, or come back after a change or a load."));
        grid.setItems(query ->
                trail.search(search.getValue(), action.getValue(), query.getOffset(), query.getLimit()).stream());
        search.addValueChangeListener(change -> grid.getDataProvider().refreshAll());
        action.addValueChangeListener(change -> grid.getDataProvider().refreshAll());

        add(
                new PageHeader("Audit trail", "Who changed the model or the data, the newest first.")
                        .actions(search, action),
                Layouts.fill(grid));
    }

    private static String label(AuditAction action) {
        return Formats.word(action).replace('-', ' ');
    }
}
