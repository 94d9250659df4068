package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes routines out of the METHOD, FORM and CLASS statements that BW's templates put around them. */
public final class BwFrames {
    private static final String CLASS = "LCL_TRANSFORM";
    private static final Pattern ROUTINE =
            Pattern.compile("(GLOBAL_)?(START|END|EXPERT)(_ROUTINE)?|COMPUTE_.*|S\\d{4}_G\\d+_R\\d+");
    private static final Pattern EXIT = Pattern.compile("EXIT_SAPLRSAP_00[12]");
    private static final Pattern UNUSED = Pattern.compile("INVERT_.*|INVERSE_.*|NEW_RECORD__.*");
    /** What a generated program has beside the routines: BW's own code for rules and formulas, and for its loader. */
    private static final Pattern RUNTIME = Pattern.compile("EXECUTE|GET_FIELDS_POPULATED\\d*|FORMULA__\\d+_\\d+"
            + "|GET_RUNTIME_REF|_RSSG_PROGRAM_LOADCHECK|_R_S_SUPP|_(R|TY_G)_\\d+");

    private static final Pattern GIVEN =
            Pattern.compile("P_R_REQUEST|P_CHECK_MASTER_DATA_EXIST|P_CURR_RULE|(_TY_[ST]|TY[ST])_(SC|TG)_1");
    private static final Set<String> FORM_PARAMETERS =
            Set.of("L_T_RANGE", "DATA_PACKAGE", "DATAPAK", "COMM_STRUCTURE", "TRAN_STRUCTURE");

    private BwFrames() {}

    /** The statements, in which each framed routine is a METHOD, and without what only BW needs. */
    public static List<Statement> open(List<Statement> statements) {
        return unframed(isGeneratedProgram(statements) ? withoutRuntime(statements) : statements);
    }

    /** Where the parts of a generated program that are BW's own have statements that cannot be read. */
    public static Set<Position> unreadInRuntime(List<Statement> statements) {
        return isGeneratedProgram(statements)
                ? SyntaxTrees.all(statements, Procedure.class).stream()
                        .filter(BwFrames::isOfRuntime)
                        .flatMap(part -> SyntaxTrees.all(part, Statement.Faulty.class).stream())
                        .map(Statement.Faulty::at)
                        .collect(Collectors.toSet())
                : Set.of();
    }

    private static boolean isGeneratedProgram(List<Statement> statements) {
        return SyntaxTrees.all(statements, Procedure.MethodDefinition.class).stream()
                .filter(method -> method.name().text().equals("EXECUTE"))
                .flatMap(method -> method.signature().parameters().stream())
                .anyMatch(parameter -> parameter.name().text().equals("I_R_INBOUND"));
    }

    private static List<Statement> withoutRuntime(List<Statement> block) {
        return block.stream()
                .filter(statement -> !isOfRuntime(statement))
                .map(statement -> statement instanceof Procedure part && isGeneratedClass(part)
                        ? SyntaxTrees.withBodies(statement, BwFrames::withoutRuntime)
                        : statement)
                .toList();
    }

    private static boolean isOfRuntime(Statement statement) {
        return switch (statement) {
            case Procedure procedure -> RUNTIME.matcher(procedure.name().text()).matches();
            case Declaration declaration ->
                RUNTIME.matcher(declaration.name().text()).matches();
            case Statement.Executable ignored -> false;
            case Statement.Faulty ignored -> false;
        };
    }

    private static List<Statement> unframed(List<Statement> statements) {
        Set<String> performed = SyntaxTrees.all(statements, CallStatement.Perform.class).stream()
                .map(perform -> perform.form().text())
                .collect(Collectors.toSet());
        List<Statement> opened = new ArrayList<>();
        for (Statement statement : statements) {
            switch (statement) {
                case Procedure.ClassDefinition definition
                when isGeneratedClass(definition) ->
                    definition.members().stream()
                            .filter(member -> !isOfTemplate(member))
                            .forEach(opened::add);
                case Procedure.ClassImplementation implementation
                when isGeneratedClass(implementation) -> opened.addAll(unframed(implementation.members()));
                case Procedure.ClassImplementation implementation ->
                    opened.add(BadiClass.withoutHierarchies(implementation));
                case Procedure.Form form
                when isFrame(form) && !performed.contains(form.name().text()) ->
                    opened.add(new Procedure.Method(form.at(), form.name(), form.body()));
                case Procedure.FunctionModule function
                when isFunctionExit(function) ->
                    opened.add(new Procedure.Method(function.at(), function.name(), function.body()));
                case Procedure.Method method
                when UNUSED.matcher(method.name().text()).matches() -> {}
                case Procedure ignored -> opened.add(statement);
                case Declaration ignored -> opened.add(statement);
                case Statement.Executable ignored -> opened.add(statement);
                case Statement.Faulty ignored -> opened.add(statement);
            }
        }
        return opened;
    }

    /** Of opened statements, those methods that nothing declares. */
    static List<Procedure.Method> routines(List<Statement> opened) {
        Set<String> declared = SyntaxTrees.all(opened, Procedure.MethodDefinition.class).stream()
                .map(method -> method.name().text())
                .collect(Collectors.toSet());
        return opened.stream()
                .filter(statement -> statement instanceof Procedure.Method method
                        && !declared.contains(method.name().text()))
                .map(Procedure.Method.class::cast)
                .toList();
    }

    /** For the text of one routine of a transformation, source or DTP. */
    static List<Statement> ofOneRoutine(List<Statement> statements) {
        for (Statement statement : statements) {
            if (statement instanceof Procedure.ClassDefinition definition
                    && isGeneratedClass(definition)
                    && !definition.members().stream().allMatch(BwFrames::isOfTemplate)) {
                throw CheckAborted.refused(
                        definition.at(),
                        "This is BW's whole program, with a global part. Move that part to global, and leave only the routine's METHOD here.");
            }
        }
        List<Statement> opened = open(statements);
        List<Procedure.Method> routines = routines(opened);
        if (routines.size() > 1) {
            throw CheckAborted.fault(
                    routines.get(1).at(),
                    "Expected one routine here, but " + routines.get(1).name() + " is a second.");
        }
        return opened;
    }

    static boolean isFunctionExit(Procedure frame) {
        return EXIT.matcher(frame.name().text()).matches();
    }

    private static boolean isGeneratedClass(Procedure part) {
        return part.name().text().equals(CLASS);
    }

    private static boolean isFrame(Procedure.Form form) {
        return form.signature().parameters().stream()
                .anyMatch(parameter -> FORM_PARAMETERS.contains(parameter.name().text()));
    }

    private static boolean isOfTemplate(Statement member) {
        if (member instanceof Procedure.MethodDefinition method) {
            return ROUTINE.matcher(method.name().text()).matches()
                    || UNUSED.matcher(method.name().text()).matches();
        }
        return member instanceof Declaration declaration
                && (declaration instanceof Declaration.Section
                        || GIVEN.matcher(declaration.name().text()).matches());
    }
}
