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

/** Edits a selection, one entry to a line. */
public class SelectionField extends CustomField<Selection> {
    private final List<Line> lines = new ArrayList<>();
    private final Div list = Layouts.stack();

    private enum Comparison {
        IS,
        IS_NOT,
        BETWEEN,
        NOT_BETWEEN,
        LIKE,
        NOT_LIKE
    }

    public SelectionField(String label) {
        super(Selection.of(), true);
        setLabel(label);
        add(Layouts.stack(list, Layouts.row(Buttons.inline("Add a condition", () -> {
            addLine(new Selection.Value(""));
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
            comparison.setWidth("8rem");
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
                case IS, IS_NOT -> "Value";
                case BETWEEN, NOT_BETWEEN -> "From";
                case LIKE, NOT_LIKE -> "Pattern with * and +";
            };
            first.setPlaceholder(label);
            first.setAriaLabel(label);
            last.setVisible(chosen == Comparison.BETWEEN || chosen == Comparison.NOT_BETWEEN);
        }

        private void delete() {
            lines.remove(this);
            removeFromParent();
            updateValue();
        }

        Selection.Entry entry() {
            Selection.Entry value = new Selection.Value(first.getValue());
            Selection.Entry range = new Selection.Range(
                    first.getOptionalValue().orElse(null),
                    last.getOptionalValue().orElse(null));
            Selection.Entry pattern = new Selection.Wildcard(first.getValue());
            return switch (comparison.getValue()) {
                case IS -> value;
                case IS_NOT -> new Selection.Not(value);
                case BETWEEN -> range;
                case NOT_BETWEEN -> new Selection.Not(range);
                case LIKE -> pattern;
                case NOT_LIKE -> new Selection.Not(pattern);
            };
        }
    }
}
