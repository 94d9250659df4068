package dev.loadstone.abap.generate;

import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cursor;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.model.value.Field;
import java.util.List;
import java.util.stream.Collectors;

/** Writes statements. */
record StepWriter(Writers out) {
    String block(List<Step> steps) {
        return out.methods().block(steps.stream().map(this::write).toList());
    }

    private String write(Step step) {
        return switch (step) {
            case Step.At at -> line(at.line()) + block(at.steps());
            case Step.Assign assign -> out.places().assign(assign.target(), assign.value());
            case Step.Bind bind -> out.places().bind(bind);
            case Step.Evaluate evaluate -> {
                Value value = evaluate.value();
                yield value.type().equals(Internal.VOID)
                        ? out.value(value) + ";\n"
                        : "{ " + out.names().of(value.type()) + " "
                                + out.names().fresh("r") + " = " + out.value(value) + "; }\n";
            }
            case Step.If choice -> choice(choice);
            case Step.While loop ->
                repeat(
                        loop.line(),
                        "run.tick(); if (!(" + out.value(loop.condition()) + ")) " + ClassMembers.EXIT
                                + block(loop.body()));
            case Step.Loop loop -> loop(loop);
            case Step.Try attempt -> attempt(attempt);
            case Step.Finally guarded -> {
                // Java repeats the last steps at every jump out of the body, so they must be short.
                String last = out.methods().function("void", block(guarded.last()));
                yield "try {\n" + block(guarded.body()) + "} finally { " + last + "; }\n";
            }
            case Step.Attempt attempt ->
                "try {\n" + block(attempt.body()) + "} catch (RuntimeException "
                        + out.names().fresh("x") + ") {}\n";
            case Step.Raise raise -> always("throw " + out.value(raise.exception()) + ";");
            case Step.Invoke invoke -> out.value(new Value.Var(invoke.frame())) + ".call();\n";
            case Step.Jump jump ->
                always(
                        switch (jump) {
                            case EXIT -> ClassMembers.EXIT;
                            case CONTINUE -> ClassMembers.CONTINUE;
                            case RETURN -> ClassMembers.RETURN;
                        });
            case Step.BreakPoint ignored -> out.hooks().atBreakPoint();
        };
    }

    /** Every statement of the user's, and every further pass or branch of one, begins here. */
    private String line(int line) {
        return line == 0 ? "" : "line = " + line + "; " + out.hooks().beforeStatement();
    }

    private String always(String jump) {
        return "if (" + out.names().of(Run.class) + ".ALWAYS) " + jump + "\n";
    }

    private String choice(Step.If choice) {
        String rest = block(choice.otherwise());
        for (int index = choice.branches().size() - 1; index >= 0; index--) {
            Step.Branch branch = choice.branches().get(index);
            rest = line(index == 0 ? 0 : branch.line()) + "if (" + out.value(branch.condition()) + ") {\n"
                    + block(branch.body()) + "}"
                    + (rest.isEmpty() ? "\n" : " else {\n" + out.methods().block(List.of(rest)) + "}\n");
        }
        return rest;
    }

    private String repeat(int line, String pass) {
        String label = out.names().fresh("L");
        String body = pass.replace(ClassMembers.EXIT, "break " + label + ";")
                .replace(ClassMembers.CONTINUE, "continue " + label + ";");
        return label + ": for (;;) {\n" + line(line) + body + "}\n";
    }

    private String loop(Step.Loop loop) {
        JavaNames names = out.names();
        String cursor = out.value(new Value.Var(loop.cursor()));
        Structure line = ((TableType) loop.table().type()).line();
        String prepare = "";
        String restrict = "";
        if (loop.key() != null) {
            String probe = names.fresh("t");
            out.methods().add(names.of(line) + " " + probe + ";");
            prepare = out.methods()
                    .brief(probe + " = " + out.places().initial(line) + ";\n"
                            + new ValueWriter(out).fill(probe, loop.key()));
            restrict = cursor + ".restrict(" + names.constant(loop.key().search()) + ", " + probe + ");\n";
        }
        String open = "%s = new %s(run, %s, %s, %s);\n"
                .formatted(
                        cursor,
                        names.of(Cursor.class),
                        out.value(loop.table()),
                        out.value(loop.from()),
                        out.value(loop.to()));
        Value to = loop.to() instanceof Value.Convert convert ? convert.value() : loop.to();
        boolean mayMove = loop.isStatement() && !(to instanceof Value.Constant) && IrTrees.isSimple(to);
        String pass = (mayMove ? cursor + ".limit(" + out.value(loop.to()) + ");\n" : "") + "if (!" + cursor
                + ".next()) " + ClassMembers.EXIT
                + (loop.where() == null ? "" : "if (!(" + out.value(loop.where()) + ")) " + ClassMembers.CONTINUE)
                + (loop.isStatement() ? cursor + ".enter();\n" : "")
                + out.methods().brief(block(loop.take()))
                + block(loop.body());
        String blame = "";
        if (line.slotOf(Field.RECORD.id()) == line.size() - 1
                && line.typeAt(line.size() - 1).equals(Scalar.INT)) {
            blame = " catch (%1$s %2$s) { %2$s.during(%3$s.record()); throw %2$s; }"
                    .formatted(names.of(AbapException.class), names.fresh("x"), cursor);
        }
        Value step = loop.step();
        String stepping = step == null ? "" : "%s.stepBy(%s);\n".formatted(cursor, out.value(step));
        return prepare + open + restrict + "try {\n" + stepping + repeat(loop.line(), pass) + "}" + blame
                + " finally { " + cursor + (loop.isStatement() ? ".leave(); }\n" : ".close(); }\n");
    }

    private String attempt(Step.Try attempt) {
        String caught = out.names().fresh("t");
        String type = out.names().of(AbapException.class);
        out.methods().add(type + " " + caught + ";");
        String cleanup = block(attempt.cleanup());
        String rest = (cleanup.isEmpty()
                        ? ""
                        : "if (" + caught + ".isA(" + out.names().constant(StandardExceptions.ROOT) + ")) {" + cleanup
                                + "}\n")
                + always("throw " + caught + ";");
        for (int index = attempt.handlers().size() - 1; index >= 0; index--) {
            Step.Handler handler = attempt.handlers().get(index);
            String test = handler.classes().stream()
                    .map(exception -> caught + ".isA(" + out.names().constant(exception) + ")")
                    .collect(Collectors.joining(" || "));
            rest = "if (" + test + ") {\n" + out.value(new Value.Var(handler.exception())) + " = " + caught + ";\n"
                    + block(handler.body()) + "} else {\n" + out.methods().brief(rest) + "}\n";
        }
        String exception = out.names().fresh("x");
        return "try {\n" + block(attempt.body()) + "} catch (" + type + " " + exception + ") {\n" + caught + " = "
                + exception + ";\n" + out.methods().brief(rest) + "}\n";
    }
}
