package dev.loadstone.engine.rules;

import dev.loadstone.abap.runtime.host.Routines.CodedRule;
import dev.loadstone.data.row.JavaCompilation;
import dev.loadstone.data.row.RowClasses;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The generated rule class of one transformation, with the values that its code refers to. */
public final class CompiledRules {
    private final Class<? extends RuleSet> ruleClass;
    private final Converter[] converters;
    private final Object[] constants;
    private final int codedRules;

    public CompiledRules(TransformationPlan plan, Function<RulePlan, RuleUse> use) {
        RuleSource source = new RuleSource(plan, use);
        ruleClass = JavaCompilation.load(
                JavaCompilation.compile(source.text(), RowClasses.loader()), RuleSource.CLASS_NAME, RuleSet.class);
        converters = source.converters();
        constants = source.constants();
        codedRules = plan.codedRules().size();
    }

    public RuleSet newRuleSet(IntFunction<CodedRule> rules) {
        CodedRule[] coded = IntStream.range(0, codedRules).mapToObj(rules).toArray(CodedRule[]::new);
        try {
            return ruleClass
                    .getConstructor(Converter[].class, Object[].class, CodedRule[].class)
                    .newInstance(converters, constants, coded);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Cannot make the generated rules", impossible);
        }
    }
}
