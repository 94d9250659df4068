package dev.loadstone.app.ui.transformation;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.ComponentEvent;
import com.vaadin.flow.component.DomEvent;
import com.vaadin.flow.component.EventData;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import dev.loadstone.model.definition.Aggregation;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.flow.RuleInput;
import dev.loadstone.model.flow.RuleSummary;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Source and lookup fields on the left, target fields on the right, and lines between them. */
@Tag("ls-field-mapping")
@JsModule("context://assets/field-mapping.js")
public class FieldMapping extends Component {
    private static final String INPUT = "event.detail.input";
    private static final String TARGET = "event.detail.target";

    public record Input(String id, String name, String type, String lookup) {}

    public record Target(
            String id,
            String name,
            String type,
            boolean key,
            String rule,
            List<String> inputs,
            @Nullable FieldWarning mark,
            List<String> results) {}

    @DomEvent("target-selected")
    public static class Selected extends ComponentEvent<FieldMapping> {
        private final Name target;

        public Selected(FieldMapping source, boolean fromClient, @EventData(TARGET) String target) {
            super(source, fromClient);
            this.target = Name.of(target);
        }
    }

    @DomEvent("fields-connected")
    public static class Connected extends ComponentEvent<FieldMapping> {
        private final RuleInput input;
        private final Name target;

        public Connected(
                FieldMapping source,
                boolean fromClient,
                @EventData(INPUT) String input,
                @EventData(TARGET) String target) {
            super(source, fromClient);
            this.input = RuleInput.parse(input);
            this.target = Name.of(target);
        }
    }

    @DomEvent("field-disconnected")
    public static class Disconnected extends ComponentEvent<FieldMapping> {
        private final Name target;

        public Disconnected(FieldMapping source, boolean fromClient, @EventData(TARGET) String target) {
            super(source, fromClient);
            this.target = Name.of(target);
        }
    }

    FieldMapping(Consumer<Name> onSelect, BiConsumer<RuleInput, Name> onConnect, Consumer<Name> onDisconnect) {
        addListener(Selected.class, event -> onSelect.accept(event.target));
        addListener(Connected.class, event -> onConnect.accept(event.input, event.target));
        addListener(Disconnected.class, event -> onDisconnect.accept(event.target));
    }

    void show(GroupRules rules, List<Problem> problems, Function<Name, List<String>> results) {
        List<Input> inputs = new ArrayList<>();
        rules.inputs()
                .forEach((input, field) -> inputs.add(new Input(
                        input.id(),
                        field.name().toString(),
                        field.type().toString(),
                        Objects.toString(input.lookup(), ""))));
        getElement().setPropertyList("inputs", inputs);
        getElement()
                .setPropertyList(
                        "targets",
                        rules.targets().stream()
                                .map(name -> target(rules, name, problems, results.apply(name)))
                                .toList());
    }

    private static Target target(GroupRules rules, Name name, List<Problem> problems, List<String> results) {
        return new Target(
                name.toString(),
                name.toString(),
                rules.typeOf(name).map(FieldType::toString).orElse(""),
                rules.isKey(name),
                summary(rules, name),
                rules.inputsOf(name).stream()
                        .flatMap(input ->
                                Stream.ofNullable(rules.inputs().get(input)).map(field -> idOf(input, field)))
                        .toList(),
                FieldWarning.of(rules, name, problems).orElse(null),
                results);
    }

    private static String summary(GroupRules rules, Name name) {
        Rule rule = rules.ruleOf(name);
        if (rule.derivation() instanceof Rule.NoUpdate && !rules.isUnmapped(name)) {
            return "Set by each group";
        }
        if (rules.isUnmapped(name) && rules.isInEndRoutine(name)) {
            return "Left to the end routine";
        }
        String aggregation = rule.aggregation() == Aggregation.OVERWRITE ? "" : " · " + Words.of(rule.aggregation());
        return RuleSummary.of(rule.derivation()) + aggregation;
    }

    /** In the field's own spelling, which is what a new rule should say. */
    private static String idOf(RuleInput input, Field field) {
        return (input.lookup() == null ? "" : input.lookup().id() + ".") + field.name();
    }

    void select(Name target) {
        // The browser moves the selection itself too, so a property that seems unchanged here would not be sent.
        getElement().executeJs("this.selected = $0", target.toString());
    }

    void setReadOnly(boolean readOnly) {
        getElement().setProperty("readonly", readOnly);
    }
}
