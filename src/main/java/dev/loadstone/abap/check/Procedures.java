package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The FORMs, function modules and methods of a compilation. Bodies are checked last, when all declarations are known,
 * and those of libraries only if they are called.
 */
final class Procedures {

    private final Compilation compilation;
    private final Map<String, Callable> forms = new TreeMap<>();
    private final Map<Name, Map<String, Callable>> formsByLibrary = new HashMap<>();
    private final Map<String, Callable> functions = new TreeMap<>();
    private final Map<String, Callable> builtInFunctions = new TreeMap<>();
    private final Set<String> faulty = new HashSet<>();
    private final Deque<Runnable> unchecked = new ArrayDeque<>();
    private boolean followsCalls = true;

    Procedures(Compilation compilation) {
        this.compilation = compilation;
    }

    /** Makes a text's FORMs, function modules and classes known before its statements are checked. */
    void announce(List<Statement> statements, SourceUnit part, Scope outer) {
        for (Statement statement : statements) {
            switch (statement) {
                case Procedure.Form form -> {
                    Callable callable = callable(form.name(), form.signature(), part, outer, null, Set.of());
                    add(forms, form.name(), callable).implement(form.body());
                    if (part.where().equals(Place.CODE)) {
                        formsOf(Name.of(part.object())).putIfAbsent(form.name().text(), callable);
                    }
                }
                case Procedure.FunctionModule function ->
                    add(
                                    part.isBuiltIn() ? builtInFunctions : functions,
                                    function.name(),
                                    callable(
                                            function.name(),
                                            function.signature(),
                                            part,
                                            outer,
                                            null,
                                            Set.of(Procedure.Section.IMPORTING)))
                            .implement(function.body());
                case Statement.Faulty broken -> broken.declared().forEach(name -> noteFaulty(name.text()));

                case Procedure.ClassDefinition definition ->
                    compilation.classes().announce(definition, part);
                case Procedure.ClassImplementation ignored -> {}
                case Procedure.MethodDefinition ignored -> {}
                case Procedure.Method ignored -> {}
                case Declaration ignored -> {}
                case Statement.Executable ignored -> {}
            }
        }
    }

    /** A redefinition, or the implementation of an interface's method, has the parameters of the first declaration. */
    Callable method(ClassSymbol owner, Procedure.MethodDefinition method, @Nullable Callable first, SourceUnit part) {
        Callable callable = callable(
                method.name(),
                first == null ? method.signature() : first.signature(),
                part,
                owner.scope(),
                owner,
                Set.of(Procedure.Section.IMPORTING));
        if (!owner.equals(compilation.classes().transformation())) {
            callable.belongToClass(method.modifiers(), first);
        }
        return callable;
    }

    private Callable callable(
            Identifier name,
            Procedure.Signature signature,
            SourceUnit part,
            Scope outer,
            @Nullable ClassSymbol owner,
            Set<Procedure.Section> readOnly) {
        Subprogram subprogram = compilation.program().add(new Subprogram(name.text(), part.whereInLoad()));
        CheckContext context =
                new CheckContext(compilation, part, subprogram, new Scope(outer), Variable.Lifetime.CALL);
        Callable callable = new Callable(signature, context, readOnly);
        context.enter(callable, owner);
        if (part.origin() != SourceUnit.Origin.LIBRARY) {
            use(callable);
        }
        return callable;
    }

    private Callable add(Map<String, Callable> known, Identifier name, Callable callable) {
        SourceUnit part = callable.context().part();
        Callable earlier = known.putIfAbsent(name.text(), callable);
        if (earlier != null
                && (part.origin() != SourceUnit.Origin.LIBRARY
                        || earlier.context().part().equals(part))) {
            compilation.report(part, CodeProblem.syntax(name.at(), name + " is already defined."));
        }
        return callable;
    }

    /**
     * For code that is never run by itself. Its problems depend only on what other libraries declare, and following
     * its calls would check most of a model again for each library.
     */
    void skipBodiesOfOtherLibraries() {
        followsCalls = false;
    }

    /** Has the body checked. */
    void use(Callable callable) {
        SourceUnit part = callable.context().part();
        boolean wanted = followsCalls || part.origin() != SourceUnit.Origin.LIBRARY || part.isBuiltIn();
        if (wanted && callable.markCalled()) {
            unchecked.add(callable::checkBody);
        }
    }

    void checkBodies() {
        do {
            while (!unchecked.isEmpty()) {
                unchecked.remove().run();
            }
            compilation.dispatch().useImplementations();
        } while (!unchecked.isEmpty());
        compilation.dispatch().link();
    }

    /** Reports, once all implementations are known, a method that is called but has none. */
    void requireImplemented(Callable method, CheckContext caller, Position at) {
        unchecked.add(() -> reportUnimplemented(method, caller, at));
    }

    void reportUnimplemented(Callable method, CheckContext user, Position at) {
        if (!method.isImplemented() && !isFaulty(method.subprogram().name())) {
            user.report(CheckAborted.fault(at, "The method " + method.subprogram() + " has no implementation."));
        }
    }

    boolean isFaulty(String name) {
        return faulty.contains(name);
    }

    void noteFaulty(String name) {
        faulty.add(name);
    }

    CheckAborted unknown(Identifier name, String kind, Collection<String> known) {
        return faulty.contains(name.text())
                ? CheckAborted.silently()
                : CheckAborted.unknown(name.at(), kind, name.text(), known);
    }

    private <T> @Nullable T find(Map<String, T> known, String name) {
        if (!known.containsKey(name)) {
            compilation.libraries().open(name);
        }
        return known.get(name);
    }

    private <T> T require(Map<String, T> known, Identifier name, String kind) {
        T found = find(known, name.text());
        if (found == null) {
            throw unknown(
                    name,
                    kind,
                    Stream.concat(known.keySet().stream(), compilation.libraries().names().stream())
                            .toList());
        }
        return found;
    }

    /** The signature of each FORM that a call could name here. */
    Map<String, Procedure.Signature> allForms() {
        Map<String, Procedure.Signature> all = new TreeMap<>();
        compilation.libraries().offered(Procedure.Form.class).forEach((name, form) -> all.put(name, form.signature()));
        forms.forEach((name, form) -> all.put(name, form.signature()));
        return all;
    }

    /** The signature of each function module that a call could name here. */
    Map<String, Procedure.Signature> allFunctions() {
        Map<String, Procedure.Signature> all = new TreeMap<>();
        compilation
                .libraries()
                .offered(Procedure.FunctionModule.class)
                .forEach((name, function) -> all.put(name, function.signature()));
        functions.forEach((name, function) -> all.put(name, function.signature()));
        return all;
    }

    /** A library calls its own FORM, even if a routine has one of the same name. */
    Callable requireForm(Identifier name, SourceUnit caller) {
        Callable own = caller.where().equals(Place.CODE)
                ? formsOf(Name.of(caller.object())).get(name.text())
                : null;
        return own != null ? own : require(forms, name, "FORM");
    }

    Callable requireForm(Identifier name, LibraryDefinition library) {
        compilation.libraries().open(library, SourceUnit.Origin.LIBRARY);
        Callable form = formsOf(library.name()).get(name.text());
        if (form == null) {
            throw unknown(name, "FORM", formsOf(library.name()).keySet());
        }
        return form;
    }

    /** The signatures of a library's FORMs, without opening it. */
    Map<String, Procedure.Signature> formsIn(LibraryDefinition library) {
        Map<String, Procedure.Signature> signatures = new TreeMap<>();
        SyntaxTrees.all(compilation.libraries().outline(library), Procedure.Form.class)
                .forEach(form -> signatures.putIfAbsent(form.name().text(), form.signature()));
        return signatures;
    }

    /** Null if the FORM is missing and the call says IF FOUND. */
    @Nullable
    Callable formInProgram(CallStatement.PerformInProgram call) {
        Identifier program = call.library();
        LibraryDefinition library = compilation
                .libraries()
                .named(program.text())
                .filter(found -> !found.include())
                .orElse(null);
        if (call.ifFound()
                && (library == null || !formsIn(library).containsKey(call.form().text()))) {
            return null;
        } else if (library == null) {
            throw CheckAborted.unknown(program.at(), "library", program.text(), List.of());
        }
        return requireForm(call.form(), library);
    }

    private Map<String, Callable> formsOf(Name library) {
        return formsByLibrary.computeIfAbsent(library, unused -> new TreeMap<>());
    }

    /** One of the model takes the place of a built-in one, except for the built-in ones, which rely on each other. */
    Callable requireFunction(Identifier name, SourceUnit caller) {
        Callable own = caller.isBuiltIn() ? null : find(functions, name.text());
        if (own != null) {
            return own;
        }
        compilation.libraries().openBuiltIn(name.text());
        return require(
                builtInFunctions.containsKey(name.text()) ? builtInFunctions : functions, name, "function module");
    }
}
