package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ir.Value;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the calls that a built-in function module would end with an error, so that no check says that they run. */
record BuiltInLimits(CheckContext context, CallStatement.CallFunction call) {
    private static final Map<String, Set<String>> ONLY_INITIAL = Map.of(
            "FIMA_DAYS_AND_MONTHS_AND_YEARS", Set.of("I_KEY_DAY_FROM", "I_KEY_DAY_TO"),
            "SCP_REPLACE_STRANGE_CHARS", Set.of("INTER_CP", "INTER_BASE_CP", "IN_CP"),
            "RSDRI_INFOPROV_READ", Set.of("I_SAVE_IN_TABLE", "I_SAVE_IN_FILE", "I_READ_ODS_DELTA"));

    void check() {
        for (Argument argument : call.arguments()) {
            if (argument.direction() == Argument.Direction.EXPORTING && argument.name() != null) {
                check(argument.name(), argument);
            }
        }
    }

    private void check(Identifier parameter, Argument argument) {
        Identifier function = call.function();
        if (ONLY_INITIAL.getOrDefault(function.text(), Set.of()).contains(parameter.text())
                && constant(argument).filter(text -> text.matches("0*")).isEmpty()) {
            throw CheckAborted.refused(
                    parameter.at(),
                    function + " with a value for " + parameter
                            + " is not supported: leave it out, or define the function module in a library.");
        }
        // A model may have such a call where no row takes it, so only the report of needs has it.
        if (parameter.text().equals("I_PERIV") && context.compilation().listsAllNeeds()) {
            constant(argument)
                    .filter(variant -> !variant.matches("(K[0-4])?"))
                    .ifPresent(variant -> context.compilation()
                            .report(
                                    context.part(),
                                    CodeProblem.unknownName(
                                            function.at(),
                                            "Unknown fiscal year variant " + variant + ". Define " + function
                                                    + " in a library.",
                                            function.text())));
        }
    }

    private Optional<String> constant(Argument argument) {
        return context.values().read(argument.value()) instanceof Value.Constant constant
                ? Optional.of(String.valueOf(constant.value()).strip())
                : Optional.empty();
    }
}
