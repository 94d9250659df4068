package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridVariant;
import com.vaadin.flow.component.grid.HeaderRow;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.component.textfield.TextFieldVariant;
import com.vaadin.flow.data.provider.QuerySortOrder;
import com.vaadin.flow.data.provider.SortDirection;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.data.store.read.StoreContent;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** Rows with a filter above each column. The database filters, sorts and pages them. */
public class RowBrowser extends Div {
    private final Grid<TextRow> grid = new Grid<>();
    private final Map<Name, TextField> filters = new LinkedHashMap<>();
    private final Map<Name, Selection> selections = new LinkedHashMap<>();
    private final Span summary = Layouts.muted("");
    private final Div footer = Layouts.row(Layouts.fill(summary));
    private final transient ToLongFunction<Map<Name, Selection>> counter;
    private long count;

    RowBrowser(
            List<Field> fields,
            Function<StoreContent.Page, List<Map<String, String>>> reader,
            ToLongFunction<Map<Name, Selection>> counter) {
        this.counter = counter;
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        grid.addThemeVariants(GridVariant.LUMO_COMPACT);
        FieldColumns.add(grid, fields, TextRow::texts);
        HeaderRow filterRow = grid.appendHeaderRow();
        for (Field field : fields) {
            Grid.Column<TextRow> column = grid.getColumnByKey(field.name().toString());
            column.setSortProperty(field.name().toString());
            filterRow.getCell(column).setComponent(filter(field));
        }
        grid.setItems(
                query -> TextRow.numbered(
                        query.getOffset(),
                        reader.apply(new StoreContent.Page(
                                Map.copyOf(selections),
                                sort(query.getSortOrders()),
                                query.getOffset(),
                                query.getLimit()))),
                query -> (int) Math.min(count, Integer.MAX_VALUE));
        addClassNames("stack", "fill");
        add(Layouts.fill(grid), footer);
        addAttachListener(attached -> refresh());
    }

    private static List<StoreContent.Sort> sort(List<QuerySortOrder> orders) {
        return orders.stream()
                .map(order -> new StoreContent.Sort(
                        Name.of(order.getSorted()), order.getDirection() == SortDirection.DESCENDING))
                .toList();
    }

    private TextField filter(Field field) {
        TextField filter = new TextField();
        filter.setPlaceholder("Filter");
        filter.setAriaLabel("Filter " + field.name());
        filter.setTooltipText(field.type() + ". " + FilterText.HELP);
        filter.addThemeVariants(TextFieldVariant.LUMO_SMALL);
        filter.addClassName("column-filter");
        filter.setManualValidation(true);
        filter.setValueChangeMode(ValueChangeMode.ON_CHANGE);
        filter.addValueChangeListener(change -> apply(field, filter));
        filters.put(field.name(), filter);
        return filter;
    }

    private void apply(Field field, TextField filter) {
        selections.remove(field.name());
        filter.setInvalid(false);
        try {
            if (!filter.getValue().isBlank()) {
                selections.put(field.name(), FilterText.parse(filter.getValue().strip(), field.type()));
            }
        } catch (InvalidValue invalid) {
            filter.setInvalid(true);
            Notices.failure(field.name() + ": " + invalid.getMessage() + ".");
        }
        refresh();
    }

    /** Refuses while a filter is faulty, since the rows shown are then more than the user means. */
    Map<Name, Selection> selections() {
        filters.forEach((field, filter) -> {
            if (filter.isInvalid()) {
                throw new Refusal("The filter on " + field + " is not valid. Correct or clear it first.");
            }
        });
        return Map.copyOf(selections);
    }

    /** The filters as they were typed. */
    String describeFilters() {
        return filters.entrySet().stream()
                .filter(filter -> selections.containsKey(filter.getKey()))
                .map(filter -> filter.getKey() + ": " + filter.getValue().getValue())
                .collect(Collectors.joining(", "));
    }

    void addAction(Button action) {
        footer.add(action);
    }

    void refresh() {
        count = counter.applyAsLong(Map.copyOf(selections));
        summary.setText(Formats.count(count, "row") + (selections.isEmpty() ? "" : " with " + describeFilters()));
        grid.setEmptyStateComponent(
                selections.isEmpty()
                        ? new EmptyState(
                                VaadinIcon.TABLE, "No rows", "Rows appear once a request into this store is green.")
                        : new EmptyState(VaadinIcon.SEARCH, "No row matches", FilterText.HELP));
        grid.getDataProvider().refreshAll();
    }
}
