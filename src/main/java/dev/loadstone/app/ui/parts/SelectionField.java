package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.customfield.CustomField;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Edits a selection, one entry to a line. A line whose value is not typed yet gives an entry with a fault. */
public class SelectionField extends CustomField<Selection> {
    private final List<Line> lines = new ArrayList<>();
    private final Div list = Layouts.stack();

    public enum Comparison {
        IS,
        IS_NOT,
        BETWEEN,
        NOT_BETWEEN,
        LIKE,
        NOT_LIKE,
        IS_INITIAL,
        IS_NOT_INITIAL
    }

    public SelectionField(String label) {
        super(Selection.of(), true);
        setLabel(label);
        add(Layouts.stack(list, Layouts.row(Buttons.inline("Add a condition", () -> {
            addLine(Selection.UNFINISHED);
            updateValue();
        }))));
    }

    @Override
    protected Selection generateModelValue() {
        return new Selection(lines.stream().map(Line::entry).toList());
    }

    @Override
    protected void setPresentationValue(Selection selection) {
        lines.clear();
        list.removeAll();
        selection.entries().forEach(this::addLine);
    }

    private void addLine(Selection.Entry entry) {
        Line line = new Line(entry);
        lines.add(line);
        list.add(line);
    }

    private final class Line extends Div {
        private final TextField first = new TextField();
        private final TextField last = new TextField();
        private final Select<Comparison> comparison;

        Line(Selection.Entry entry) {
            Comparison chosen = show(entry, false);
            comparison = Choices.of("", chosen, choice -> {
                arrange(choice);
                updateValue();
            });
            comparison.setItemLabelGenerator(choice -> Words.of(choice).replace('-', ' '));
            comparison.setAriaLabel("Comparison");
            comparison.setWidth("9rem");
            for (TextField text : List.of(first, last)) {
                text.setWidth("9rem");
                text.addValueChangeListener(change -> updateValue());
            }
            last.setPlaceholder("To");
            last.setAriaLabel("To");
            arrange(chosen);
            addClassName("row");
            add(comparison, first, last, Buttons.icon(VaadinIcon.CLOSE_SMALL, "Remove the condition", this::delete));
        }

        private Comparison show(Selection.Entry entry, boolean negated) {
            return switch (entry) {
                case Selection.Not not -> show(not.entry(), !negated);
                case Selection.Value value
                when value.text().isEmpty() -> negated ? Comparison.IS_NOT_INITIAL : Comparison.IS_INITIAL;
                case Selection.Range range
                when range.equals(Selection.UNFINISHED) -> negated ? Comparison.IS_NOT : Comparison.IS;
                case Selection.Value value -> {
                    first.setValue(value.text());
                    yield negated ? Comparison.IS_NOT : Comparison.IS;
                }
                case Selection.Wildcard wildcard -> {
                    first.setValue(wildcard.pattern());
                    yield negated ? Comparison.NOT_LIKE : Comparison.LIKE;
                }
                case Selection.Range range -> {
                    first.setValue(Objects.requireNonNullElse(range.from(), ""));
                    last.setValue(Objects.requireNonNullElse(range.to(), ""));
                    yield negated ? Comparison.NOT_BETWEEN : Comparison.BETWEEN;
                }
            };
        }

        private void arrange(Comparison chosen) {
            String label = switch (chosen) {
                case IS, IS_NOT, IS_INITIAL, IS_NOT_INITIAL -> "Value";
                case BETWEEN, NOT_BETWEEN -> "From";
                case LIKE, NOT_LIKE -> "Pattern with * and +";
            };
            first.setPlaceholder(label);
            first.setAriaLabel(label);
            first.setVisible(chosen != Comparison.IS_INITIAL && chosen != Comparison.IS_NOT_INITIAL);
            last.setVisible(chosen == Comparison.BETWEEN || chosen == Comparison.NOT_BETWEEN);
        }

        private void delete() {
            lines.remove(this);
            removeFromParent();
            updateValue();
        }

        Selection.Entry entry() {
            Selection.Entry initial = new Selection.Value("");
            Selection.Entry value =
                    first.getValue().isBlank() ? Selection.UNFINISHED : new Selection.Value(first.getValue());
            Selection.Entry range = new Selection.Range(end(first), end(last));
            Selection.Entry pattern = new Selection.Wildcard(first.getValue());
            return switch (comparison.getValue()) {
                case IS -> value;
                case IS_NOT -> new Selection.Not(value);
                case BETWEEN -> range;
                case NOT_BETWEEN -> new Selection.Not(range);
                case LIKE -> pattern;
                case NOT_LIKE -> new Selection.Not(pattern);
                case IS_INITIAL -> initial;
                case IS_NOT_INITIAL -> new Selection.Not(initial);
            };
        }

        private static @Nullable String end(TextField field) {
            return field.getValue().isBlank() ? null : field.getValue();
        }
    }
}
