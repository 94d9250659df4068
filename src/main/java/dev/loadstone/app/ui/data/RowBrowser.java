package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridSortOrder;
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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rows with a filter above each column. The database filters, sorts and pages them. */
public class RowBrowser extends Div {
    /** A cube's key may have most of its fields. */
    private static final int MOST_KEY_FIELDS_KEPT = 3;

    private final List<Field> fields;
    private final List<Name> keptKey;
    private final FieldPager pager;
    private final Map<Name, TextField> filters = new LinkedHashMap<>();
    private final Map<Name, Selection> selections = new LinkedHashMap<>();
    private final Span summary = Layouts.muted("");
    private final Div footer = Layouts.row(Layouts.fill(summary));
    private final transient Function<StoreContent.Page, List<Map<String, String>>> reader;
    private final transient ToLongFunction<Map<Name, Selection>> counter;
    private Grid<TextRow> grid = new Grid<>();
    private long count;

    RowBrowser(
            List<Field> fields,
            List<Name> key,
            Function<StoreContent.Page, List<Map<String, String>>> reader,
            ToLongFunction<Map<Name, Selection>> counter) {
        this.fields = fields;
        this.keptKey = key.stream().limit(MOST_KEY_FIELDS_KEPT).toList();
        this.reader = reader;
        this.counter = counter;
        pager = new FieldPager(fields, this::showColumns);
        footer.add(pager);
        addClassNames("stack", "fill");
        add(grid, footer);
        showColumns();
        addAttachListener(attached -> refresh());
    }

    private void showColumns() {
        List<GridSortOrder<TextRow>> order = grid.getSortOrder();
        List<Field> shown = shownFields(order);
        Grid<TextRow> earlier = grid;
        grid = Layouts.fill(new Grid<>());
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        grid.addThemeVariants(GridVariant.LUMO_COMPACT);
        FieldColumns.add(grid, shown, TextRow::texts);
        HeaderRow filterRow = grid.appendHeaderRow();
        for (Field field : shown) {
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
        grid.sort(order.stream()
                .map(each ->
                        new GridSortOrder<>(grid.getColumnByKey(each.getSorted().getKey()), each.getDirection()))
                .toList());
        showEmptyState();
        replace(earlier, grid);
    }

    /** The page of fields, after those that identify, filter or sort the rows. */
    private List<Field> shownFields(List<GridSortOrder<TextRow>> order) {
        Set<Name> kept = new HashSet<>(keptKey);
        order.forEach(each -> kept.add(Name.of(each.getSorted().getKey())));
        filters.values().removeIf(TextField::isEmpty);
        kept.addAll(filters.keySet());
        List<Field> page = pager.page();
        return Stream.concat(
                        fields.stream().filter(field -> kept.contains(field.name()) && !page.contains(field)),
                        page.stream())
                .toList();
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
        TextField earlier = filters.put(field.name(), filter);
        if (earlier != null) {
            filter.setValue(earlier.getValue());
            filter.setInvalid(earlier.isInvalid());
        }
        filter.addValueChangeListener(change -> apply(field, filter));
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
        showEmptyState();
        grid.getDataProvider().refreshAll();
    }

    private void showEmptyState() {
        grid.setEmptyStateComponent(
                selections.isEmpty()
                        ? new EmptyState(
                                VaadinIcon.TABLE, "No rows", "Rows appear once a request into this store is green.")
                        : new EmptyState(VaadinIcon.SEARCH, "No row matches", FilterText.HELP));
    }
}
