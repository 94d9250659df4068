package dev.loadstone.app.ui.transformation;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.loadstone.app.ui.code.RoutineEditor;
import dev.loadstone.app.ui.code.RoutinePlace;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Choices;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.engine.RuleTrial;
import dev.loadstone.model.definition.Aggregation;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.flow.RuleInput;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Conversion;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.TimeConversion;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.advice.Advice;
import dev.loadstone.service.load.RulePreviews;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Edits the rule of one target field. It is built once per rule, so that typing is never interrupted. */
final class RulePanel extends Div {

    private final EditedTransformation edited;
    private final @Nullable Name group;
    private final Name target;
    private final Div details = Layouts.stack();
    private final Div remarks = Layouts.stack();
    private final Map<RuleType, Rule.Derivation> earlier = new EnumMap<>(RuleType.class);
    private Rule rule;
    private @Nullable RoutineEditor code;

    RulePanel(EditedTransformation edited, @Nullable Name group, Name target, Runnable onRemove) {
        this.edited = edited;
        this.group = group;
        this.target = target;
        GroupRules rules = new GroupRules(edited, group);
        rule = rules.ruleOf(target);

        Select<RuleType> type = Choices.of("Rule", RuleType.of(rule.derivation()), this::changeType);
        type.setItemLabelGenerator(RuleType::label);
        Select<Aggregation> aggregation =
                Choices.of("Aggregation", rule.aggregation(), choice -> set(new Rule(rule.derivation(), choice)));
        aggregation.setWidth("7rem");
        aggregation.setVisible(!rules.isKey(target) || rule.aggregation() != Aggregation.OVERWRITE);
        String fieldType = rules.typeOf(target).map(FieldType::toString).orElse("Not a field of the target");
        addClassNames("panel", "rule-panel");
        add(
                Layouts.row(
                        Layouts.fill(new Caption(target.toString(), fieldType + (rules.isKey(target) ? " · key" : ""))),
                        Buttons.icon(VaadinIcon.TRASH, "Remove the rule", onRemove)),
                Layouts.row(Layouts.fill(type), aggregation),
                details,
                remarks);
        showDetails(type.getValue());
    }

    void showRemarks(GroupRules rules, List<Problem> problems, List<Advice> advice, RulePreviews.Preview samples) {
        List<Problem> own = rules.problemsOf(target, problems);
        remarks.removeAll();
        if (code == null) {
            own.forEach(problem -> remarks.add(new Callout(Tone.NEGATIVE, problem.message())));
        } else {
            code.setProblems(own);
            code.setAdvice(advice, rules.whereOf(target));
        }
        if (own.isEmpty()) {
            FieldWarning.of(rules, target, problems)
                    .ifPresent(mark -> remarks.add(new Callout(Tone.CAUTION, mark.reason())));
            // A result's cell has room for only a few letters of it.
            samples.results().getOrDefault(rules.whereOf(target), List.of()).stream()
                    .filter(RuleTrial.Outcome::failed)
                    .findFirst()
                    .map(result -> "A source row fails: " + result.text())
                    .ifPresent(failure -> remarks.add(new Callout(Tone.NEGATIVE, failure)));
        }
        if (group != null) {
            remarks.add(Layouts.muted(
                    rules.hasOwnRule(target)
                            ? "This rule is for group " + group + " alone."
                            : "This is the common rule. A change applies to group " + group + " alone."));
        }
    }

    boolean takesTyping() {
        return code != null || rule.derivation() instanceof Rule.Constant;
    }

    void followFields() {
        if (code != null) {
            code.setScope(edited.scope());
        }
    }

    void goToLine(int line) {
        if (code != null) {
            code.goToLine(line);
        }
    }

    /** Going back to a type brings back what was entered for it, so that a slip does not lose a routine. */
    private void changeType(RuleType type) {
        Rule.Derivation old = rule.derivation();
        earlier.put(RuleType.of(old), old);
        Rule.Derivation next =
                earlier.getOrDefault(type, type.starting(RuleType.chosenIn(old).orElse(null)));
        rule = new Rule(next, rule.aggregation());
        showDetails(type);
        set(rule);
    }

    private void showDetails(RuleType type) {
        details.removeAll();
        code = null;
        setClassName("wide", type == RuleType.ROUTINE);
        if (type.copiesField()) {
            addFieldChoice(type);
        } else {
            addEditor();
        }
        details.setClassName("fill", code != null);
        if (code == null) {
            details.add(Layouts.muted(type.explanation()));
        }
    }

    private void addEditor() {
        switch (rule.derivation()) {
            case Rule.Constant constant -> {
                TextField value =
                        new TextField("Value", constant.text(), change -> derive(new Rule.Constant(change.getValue())));
                value.setValueChangeMode(ValueChangeMode.LAZY);
                details.add(value);
            }
            case Rule.Formula formula -> addCode(RoutinePlace.FORMULA, formula);
            case Rule.Routine routine -> addCode(RoutinePlace.FIELD, routine);
            case Rule.Copy ignored -> {}
            case Rule.Initial ignored -> {}
            case Rule.NoUpdate ignored -> {}
        }
    }

    private void addFieldChoice(RuleType type) {
        Map<RuleInput, Field> inputs = new GroupRules(edited, group).inputs();
        List<RuleInput> offered = inputs.keySet().stream()
                .filter(input -> (input.lookup() != null) == (type == RuleType.LOOKUP))
                .toList();
        ComboBox<RuleInput> field = new ComboBox<>("Field", offered);
        field.setItemLabelGenerator(RuleInput::id);
        if (offered.isEmpty() && type == RuleType.LOOKUP) {
            field.setHelperText("Add a lookup on the Lookups tab first.");
        }
        Select<TimeConversion> time = new Select<>();
        time.setLabel("Time conversion");
        time.setItems(TimeConversion.values());
        time.setEmptySelectionAllowed(true);
        time.setEmptySelectionCaption("None");
        time.setItemLabelGenerator(
                period -> period == null ? "None" : Words.of(period).replace("cal", "Calendar "));
        RuleType.chosenIn(rule.derivation()).ifPresent(field::setValue);
        time.setValue(RuleType.timeOf(rule.derivation()));
        Runnable offerTime = () -> time.setVisible(!time.isEmpty() || mayHoldDate(inputs.get(field.getValue())));
        Runnable apply = () -> {
            offerTime.run();
            derive(field.getOptionalValue()
                    .map(input -> input.copied(time.getValue()))
                    .orElseGet(() -> type.starting(null)));
        };
        offerTime.run();
        field.addValueChangeListener(change -> apply.run());
        time.addValueChangeListener(change -> apply.run());
        details.add(field, time);
    }

    private static boolean mayHoldDate(@Nullable Field field) {
        return field != null && new Conversion(field.type(), FieldType.DATE).isPossible();
    }

    private void addCode(RoutinePlace place, Rule.Coded coded) {
        RoutineEditor editor = new RoutineEditor(place);
        editor.setValue(coded.code());
        editor.setScope(edited.scope());
        editor.onEdit(typed -> derive(coded.withCode(typed)));
        details.add(Layouts.fill(editor));
        code = editor;
    }

    private void derive(Rule.Derivation derivation) {
        set(new Rule(derivation, rule.aggregation()));
    }

    private void set(Rule changed) {
        rule = changed;
        edited.setRule(group, target, changed);
    }
}
