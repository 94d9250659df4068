package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Condition;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An exit as one source sees it. A CASE or IF on {@code i_datasource} keeps its tests, but a branch that this source
 * never takes loses its statements: they are written for other rows, and may need what the model lacks.
 */
final class ExitBranches {
    static final String DATASOURCE = "I_DATASOURCE";

    private final String source;
    private final List<Statement> whole;
    private final List<Statement> leftOut = new ArrayList<>();
    private final List<Statement> statements;
    private int decidedUses;

    ExitBranches(String source, List<Statement> whole) {
        this.source = source;
        this.whole = whole;
        statements = pruned(whole);
    }

    List<Statement> statements() {
        return statements;
    }

    /** Whether it asks for the source in another way, so that statements for other rows may be left. */
    boolean mayServeOthers() {
        return uses(statements, Set.of(DATASOURCE)) > decidedUses;
    }

    /** Also without the declarations and FORMs that only the other sources' branches use. */
    List<Statement> withoutOthersNames() {
        List<Statement> definitions = SyntaxTrees.all(statements, Statement.class).stream()
                .filter(statement -> definedBy(statement).isPresent())
                .toList();
        Set<String> unused = reached(leftOut, definitions);
        unused.removeAll(reached(without(statements, null), definitions));
        return without(statements, unused);
    }

    /** Without the definitions of these names or, for null, without any. */
    private static List<Statement> without(List<Statement> block, @Nullable Set<String> names) {
        return block.stream()
                .filter(statement -> definedBy(statement)
                        .filter(name -> names == null || names.contains(name))
                        .isEmpty())
                .map(statement -> statement instanceof Procedure
                        ? statement
                        : SyntaxTrees.withBodies(statement, body -> without(body, names)))
                .toList();
    }

    private static Optional<String> definedBy(Statement statement) {
        if (statement instanceof Procedure.Form form) {
            return Optional.of(form.name().text());
        }
        return statement instanceof Declaration declaration
                ? Optional.of(declaration.name().text())
                : Optional.empty();
    }

    /** The names that the code uses, and those that their definitions use in turn. */
    private static Set<String> reached(List<Statement> code, List<Statement> definitions) {
        Map<String, List<Statement>> open = new HashMap<>(definitions.stream()
                .collect(Collectors.groupingBy(
                        definition -> definedBy(definition).orElseThrow())));
        Set<String> names = namesIn(code);
        Deque<String> due = new ArrayDeque<>(names);
        while (!due.isEmpty()) {
            namesIn(Objects.requireNonNullElse(open.remove(due.pop()), List.of())).stream()
                    .filter(names::add)
                    .forEach(due::add);
        }
        return names;
    }

    private static Set<String> namesIn(List<?> code) {
        return Stream.concat(
                        SyntaxTrees.all(code, Identifier.class).stream().map(Identifier::text),
                        SyntaxTrees.all(code, Expression.Variable.class).stream()
                                .map(Expression.Variable::name))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private List<Statement> pruned(List<Statement> block) {
        return block.stream().map(this::pruned).toList();
    }

    private Statement pruned(Statement statement) {
        return switch (statement) {
            case FlowStatement.Case choice when NameChecker.isNamed(choice.value(), DATASOURCE) -> prunedCase(choice);
            case FlowStatement.If choice -> prunedIf(choice);
            case Statement.Executable ignored -> SyntaxTrees.withBodies(statement, this::pruned);
            case Procedure.ClassImplementation ignored -> SyntaxTrees.withBodies(statement, this::pruned);
            case Procedure.Method method
            when method.name().text().equals(BadiClass.FOR_ROWS) -> SyntaxTrees.withBodies(statement, this::pruned);
            // It may have a parameter of that name.
            case Procedure ignored -> statement;
            case Declaration ignored -> statement;
            case Statement.Faulty ignored -> statement;
        };
    }

    private Statement prunedCase(FlowStatement.Case choice) {
        List<FlowStatement.When> branches = new ArrayList<>();
        boolean taken = false;
        boolean decided = true;
        for (FlowStatement.When when : choice.branches()) {
            Optional<Boolean> test =
                    when.values().stream().map(this::isSource).reduce(Optional.of(false), ExitBranches::either);
            branches.add(
                    new FlowStatement.When(when.at(), when.values(), body(when.body(), !taken && test.orElse(true))));
            taken |= test.orElse(false);
            decided &= test.isPresent();
        }
        decidedUses += decided ? 1 : 0;
        return new FlowStatement.Case(choice.at(), choice.value(), branches, body(choice.otherwise(), !taken));
    }

    private Statement prunedIf(FlowStatement.If choice) {
        List<FlowStatement.Branch> branches = new ArrayList<>();
        boolean taken = false;
        for (FlowStatement.Branch branch : choice.branches()) {
            Optional<Boolean> test = truthOf(branch.condition());
            branches.add(new FlowStatement.Branch(
                    branch.at(), branch.condition(), body(branch.body(), !taken && test.orElse(true))));
            taken |= test.orElse(false);
        }
        return new FlowStatement.If(choice.at(), branches, body(choice.otherwise(), !taken));
    }

    /** A declaration holds from its line on, whether or not its branch is taken. */
    private List<Statement> body(List<Statement> body, boolean reachable) {
        if (reachable || declaresInlineForOthers(body)) {
            return pruned(body);
        }
        leftOut.addAll(body);
        return List.copyOf(SyntaxTrees.all(body, Declaration.class));
    }

    private boolean declaresInlineForOthers(List<Statement> body) {
        Set<String> inline = Stream.concat(
                        SyntaxTrees.all(body, Expression.InlineData.class).stream()
                                .map(Expression.InlineData::name),
                        SyntaxTrees.all(body, Expression.InlineFieldSymbol.class).stream()
                                .map(Expression.InlineFieldSymbol::name))
                .collect(Collectors.toSet());
        return !inline.isEmpty() && uses(whole, inline) > uses(body, inline);
    }

    private static long uses(List<Statement> code, Set<String> names) {
        return SyntaxTrees.all(code, Expression.Variable.class).stream()
                .filter(variable -> names.contains(variable.name()))
                .count();
    }

    /** Empty where only the run can tell. */
    private Optional<Boolean> truthOf(Condition condition) {
        return switch (condition) {
            case Condition.Comparison comparison -> truthOfComparison(comparison);
            case Condition.Not not -> negated(truthOf(not.operand()));
            case Condition.Or or -> either(truthOf(or.left()), truthOf(or.right()));
            case Condition.And and -> negated(either(negated(truthOf(and.left())), negated(truthOf(and.right()))));
            case Condition.Between ignored -> Optional.empty();
            case Condition.InRanges ignored -> Optional.empty();
            case Condition.Is ignored -> Optional.empty();
            case Condition.InstanceOf ignored -> Optional.empty();
            case Condition.Predicate ignored -> Optional.empty();
            case Condition.Dynamic ignored -> Optional.empty();
            case Condition.Equivalent ignored -> Optional.empty();
        };
    }

    private Optional<Boolean> truthOfComparison(Condition.Comparison comparison) {
        boolean equal = comparison.relation() == Condition.Relation.EQ;
        if (!NameChecker.isNamed(comparison.left(), DATASOURCE)
                || !(equal || comparison.relation() == Condition.Relation.NE)) {
            return Optional.empty();
        }
        Optional<Boolean> same = isSource(comparison.right());
        decidedUses += same.isPresent() ? 1 : 0;
        return equal ? same : negated(same);
    }

    private Optional<Boolean> isSource(Expression value) {
        return value instanceof Expression.TextLiteral literal
                ? Optional.of(literal.value().stripTrailing().equals(source))
                : Optional.empty();
    }

    private static Optional<Boolean> negated(Optional<Boolean> test) {
        return test.map(truth -> !truth);
    }

    private static Optional<Boolean> either(Optional<Boolean> one, Optional<Boolean> other) {
        if (one.orElse(false) || other.orElse(false)) {
            return Optional.of(true);
        }
        return one.isPresent() ? other : one;
    }
}
