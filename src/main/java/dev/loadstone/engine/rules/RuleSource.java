package dev.loadstone.engine.rules;

import dev.loadstone.data.row.RowType;
import dev.loadstone.data.row.SlotForm;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Conversion;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Storage;
import dev.loadstone.model.value.TimeConversion;
import dev.loadstone.model.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes the Java source of a {@link RuleSet}. Only slot numbers and class names go into the text. */
final class RuleSource {
    static final String CLASS_NAME = "dev.loadstone.generated.Rules";

    /** Keeps each method well below the 8,000 bytes past which HotSpot never compiles it. */
    private static final int RULES_PER_METHOD = 80;

    private final TransformationPlan plan;
    private final RowType sourceType;
    private final RowType targetType;
    private final List<RulePlan> codedRules;
    private final List<Converter> converters = new ArrayList<>();
    private final List<Object> constants = new ArrayList<>();
    private final StringBuilder methods = new StringBuilder();
    private final StringBuilder cases = new StringBuilder();

    RuleSource(TransformationPlan plan, Function<RulePlan, RuleUse> use) {
        this.plan = plan;
        sourceType = RowType.ofPackage(plan.sourceFields());
        targetType = RowType.ofPackage(plan.targetFields());
        codedRules = plan.codedRules();
        for (int group = 0; group < plan.groups().size(); group++) {
            addGroup(group, plan.groups().get(group), use);
        }
    }

    String text() {
        String source = """
                package dev.loadstone.generated;
                import dev.loadstone.abap.runtime.host.Routines;
                import dev.loadstone.abap.runtime.host.RoutineFailure;
                import dev.loadstone.engine.rules.*;
                import dev.loadstone.model.value.InvalidValue;
                import dev.loadstone.data.row.Row;
                public final class Rules extends RuleSet {
                  public Rules(Converter[] converters, Object[] constants, Routines.CodedRule[] coded) {
                    super(converters, constants, coded);
                  }
                  public boolean apply(int group, Row source, Row[] lookups, Row target) {
                    %1$s s = (%1$s) source;
                    %2$s t = (%2$s) target;
                    switch (group) { %3$s default: throw new IllegalArgumentException(); }
                  }
                  %4$s
                }
                """;
        return source.formatted(sourceType.className(), targetType.className(), cases, methods);
    }

    Converter[] converters() {
        return converters.toArray(Converter[]::new);
    }

    Object[] constants() {
        return constants.toArray();
    }

    private void addGroup(int group, List<RulePlan> rules, Function<RulePlan, RuleUse> use) {
        StringJoiner calls = new StringJoiner(" && ");
        for (int first = 0; first < rules.size(); first += RULES_PER_METHOD) {
            String name = "group" + group + "from" + first;
            calls.add(name + "(s, lookups, t)");
            methods.append("boolean %s(%s s, Row[] lookups, %s t) {%n"
                    .formatted(name, sourceType.className(), targetType.className()));
            for (int slot = first; slot < Math.min(first + RULES_PER_METHOD, rules.size()); slot++) {
                RulePlan rule = rules.get(slot);
                methods.append(
                                switch (use.apply(rule)) {
                                    case REQUIRED -> statement(slot, rule, "return false;");
                                    case OPTIONAL ->
                                        "try { %s } catch (InvalidValue unfit) {} catch (RoutineFailure failure) {}"
                                                .formatted(statement(slot, rule, "{}"));
                                    case UNUSED -> "";
                                })
                        .append('\n');
            }
            methods.append("return true; }\n");
        }
        cases.append("case %d: return %s;%n".formatted(group, calls));
    }

    private String statement(int slot, RulePlan rule, String onSkip) {
        FieldType to = rule.target().type();
        return switch (rule.derivation()) {
            case Rule.Direct direct -> move("s", sourceType, direct.field(), direct.time(), slot, to);
            case Rule.FromLookup from -> moveFromLookup(from, slot, to);
            case Rule.Constant constant -> {
                constants.add(Values.parseTyped(to, constant.text()));
                yield "t.f%d = %s;".formatted(slot, unboxed("constants[" + (constants.size() - 1) + "]", to));
            }
            case Rule.Coded ignored -> callOfCode(rule, onSkip);
            case Rule.Initial ignored -> "";
            case Rule.NoUpdate ignored -> "";
        };
    }

    private String callOfCode(RulePlan rule, String onSkip) {
        return "if (!coded[%d].apply(s, lookups, t)) %s".formatted(codedRules.indexOf(rule), onSkip);
    }

    private String moveFromLookup(Rule.FromLookup from, int slot, FieldType to) {
        int index = plan.lookups().stream().map(LookupPlan::name).toList().indexOf(from.lookup());
        RowType found = RowType.of(plan.lookups().get(index).fields());
        String row = "((%s) lookups[%d])".formatted(found.className(), index);
        return move(row, found, from.field(), from.time(), slot, to);
    }

    private String move(String row, RowType type, Name field, @Nullable TimeConversion time, int slot, FieldType to) {
        String value = row + ".f" + type.slotOf(field);
        FieldType from = type.fields().get(type.slotOf(field)).type();
        if (time == null && new Conversion(from, to).isIdentity()) {
            return "t.f%d = %s;".formatted(slot, value);
        }
        converters.add(new Converter(from, time, to));
        String converter = "converters[" + (converters.size() - 1) + "]";
        String converted = time == null && isScaledInteger(from) && isScaledInteger(to)
                ? "(%s) %s.rescale(%s)".formatted(SlotForm.of(to.storage()).javaType(), converter, value)
                : unboxed(converter + ".convert(" + value + ")", to);
        return "converting = %d; t.f%d = %s;".formatted(slot, slot, converted);
    }

    private static boolean isScaledInteger(FieldType type) {
        return switch (type.kind()) {
            case INT, INT8 -> true;
            case DEC -> type.storage() == Storage.INT64;
            case CHAR, NUMC, STRING, FLOAT, DATE, TIME -> false;
        };
    }

    private static String unboxed(String object, FieldType type) {
        String javaType = SlotForm.of(type.storage()).javaType();
        return switch (type.storage()) {
            case INT32, INT64, FLOAT64 -> "((Number) %s).%sValue()".formatted(object, javaType);
            case TEXT, DECIMAL, OBJECT -> "(%s) %s".formatted(javaType, object);
        };
    }
}
