package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.dataview.GridListDataView;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.loadstone.model.definition.Definition;
import java.util.List;
import java.util.Locale;

/** Narrows a grid of objects to those with the typed text in their name or description. */
public class DefinitionFilter extends TextField {
    public <D extends Definition> DefinitionFilter(Grid<D> grid, List<D> all, EmptyState whenNone) {
        GridListDataView<D> items = grid.setItems(all);
        grid.setEmptyStateComponent(
                all.isEmpty()
                        ? whenNone
                        : new EmptyState(
                                VaadinIcon.SEARCH, "Nothing matches", "Try a shorter part of a name or description."));
        setVisible(!all.isEmpty());
        setPlaceholder("Filter");
        setAriaLabel("Filter");
        setPrefixComponent(VaadinIcon.SEARCH.create());
        setClearButtonVisible(true);
        setValueChangeMode(ValueChangeMode.LAZY);
        addValueChangeListener(change -> {
            String wanted = change.getValue().strip().toLowerCase(Locale.ROOT);
            items.setFilter(object -> (object.name() + " " + object.description())
                    .toLowerCase(Locale.ROOT)
                    .contains(wanted));
        });
    }
}
