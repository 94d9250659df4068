package dev.loadstone.service.advice;

import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Iteration;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.check.SyntaxTrees;
import dev.loadstone.model.definition.ObjectKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Follows the calls of FORMs, function modules and methods among some statements, by name. */
final class Callers {
    /** In the place of a procedure's name, for a statement that is in none. */
    private static final String NO_PROCEDURE = "";

    private record Call(StatementSite site, String callee) {}

    private final List<StatementSite> sites;
    private final Map<String, List<Call>> callsIn = new HashMap<>();

    private final Map<String, List<String>> namesakes = new HashMap<>();

    Callers(List<StatementSite> sites) {
        this.sites = sites;
        for (StatementSite site : sites) {
            callsIn.computeIfAbsent(procedureOf(site), first -> new ArrayList<>())
                    .addAll(callsOf(site));
        }
        for (String procedure : callsIn.keySet()) {
            int arrow = procedure.indexOf("=>");
            if (arrow >= 0) {
                namesakes
                        .computeIfAbsent(anyMethod(procedure.substring(arrow + 2)), first -> new ArrayList<>())
                        .add(procedure);
            }
        }
    }

    /** Without the procedures of libraries that no other kind of object leads to. */
    List<StatementSite> reached() {
        Set<String> called = calledFrom(site -> !isInLibrary(site));
        called.add(NO_PROCEDURE);
        return sites.stream()
                .filter(site -> !isInLibrary(site) || called.contains(procedureOf(site)))
                .toList();
    }

    /** The same statements, marked where their procedure is called for each row. */
    List<StatementSite> withRepetition() {
        Set<String> called = calledFrom(site -> site.isRepeated()
                || !SyntaxTrees.inHead(site.statement(), Iteration.class).isEmpty());
        return sites.stream()
                .map(site -> called.contains(procedureOf(site)) ? site.asCalledPerRow() : site)
                .toList();
    }

    /** What these statements call, what that calls, and so on. */
    private Set<String> calledFrom(Predicate<StatementSite> start) {
        Set<String> called = new HashSet<>();
        Deque<Call> open = new ArrayDeque<>(callsIn.values().stream()
                .flatMap(List::stream)
                .filter(call -> start.test(call.site()))
                .toList());
        while (!open.isEmpty()) {
            Call call = open.pop();
            String callee = call.callee();
            if (called.add(callee)) {
                open.addAll(callsIn.getOrDefault(callee, List.of()));
                namesakes.getOrDefault(callee, List.of()).forEach(method -> open.add(new Call(call.site(), method)));
            }
        }
        return called;
    }

    private static List<Call> callsOf(StatementSite site) {
        List<Call> calls = new ArrayList<>();
        if (site.statement() instanceof CallStatement.Perform perform) {
            calls.add(new Call(site, "FORM " + perform.form()));
        } else if (site.statement() instanceof CallStatement.CallFunction call) {
            calls.add(new Call(site, "FUNCTION " + call.function()));
        }
        for (Expression.Call call : SyntaxTrees.inHead(site.statement(), Expression.Call.class)) {
            String name = StatementSite.nameOf(call.callee());
            int arrow = name.lastIndexOf("->");
            calls.add(new Call(
                    site,
                    arrow >= 0
                            ? anyMethod(name.substring(arrow + 2))
                            : name.contains("=>") ? name : classOf(site) + "=>" + name));
        }
        if (createsObject(site.statement())) {
            calls.add(new Call(site, anyMethod("CONSTRUCTOR")));
        }
        return calls;
    }

    private static boolean createsObject(Statement statement) {
        return statement instanceof CallStatement.CreateObject
                || !SyntaxTrees.inHead(statement, Constructor.New.class).isEmpty();
    }

    /** The class of an object is not known here, so a call on one may mean any method of its name. */
    private static String anyMethod(String name) {
        return "->" + name.substring(name.indexOf('~') + 1);
    }

    private static String procedureOf(StatementSite site) {
        return site.enclosing().stream()
                .filter(Procedure.class::isInstance)
                .map(Procedure.class::cast)
                .map(outer -> nameOf(outer, site))
                .filter(name -> !name.equals(NO_PROCEDURE))
                .findFirst()
                .orElse(NO_PROCEDURE);
    }

    private static String nameOf(Procedure procedure, StatementSite site) {
        return switch (procedure) {
            case Procedure.Form form -> "FORM " + form.name();
            case Procedure.FunctionModule function -> "FUNCTION " + function.name();
            // Nothing names a class constructor: it runs at the first use of its class.
            case Procedure.Method method ->
                method.name().text().equals("CLASS_CONSTRUCTOR") ? NO_PROCEDURE : classOf(site) + "=>" + method.name();
            case Procedure.ClassDefinition ignored -> NO_PROCEDURE;
            case Procedure.ClassImplementation ignored -> NO_PROCEDURE;
            case Procedure.MethodDefinition ignored -> NO_PROCEDURE;
        };
    }

    /** Empty for the methods of a transformation's global part. */
    private static String classOf(StatementSite site) {
        return !site.enclosing().isEmpty() && site.enclosing().get(0) instanceof Procedure.ClassImplementation owner
                ? owner.name().text()
                : "";
    }

    private static boolean isInLibrary(StatementSite site) {
        return site.object().kind() == ObjectKind.LIBRARY;
    }
}
