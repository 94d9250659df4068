package dev.loadstone;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.CaseLabelTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DefaultCaseLabelTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PatternCaseLabelTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A new kind must fail to compile until every place handles it. A default or a chain of tests would let it through. */
class DispatchTest {
    private static final int SHORTEST_CHAIN = 3;
    private static final Pattern SUSPECT = Pattern.compile("switch \\(|instanceof");

    @Test
    void everyDispatchOnASealedTypeOrEnumIsExhaustive() throws IOException {
        assertThat(faultsIn(Path.of("src/main/java"))).isEmpty();
    }

    @Test
    void defaultsAndChainsAreFound(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("Sample.java"), """
                package dev.loadstone;
                class Sample {
                    enum Tone { RED, GREEN }
                    sealed interface Shape {}
                    record Dot() implements Shape {}
                    record Bar() implements Shape {}
                    record Box() implements Shape {}
                    int a(Tone tone) { return switch (tone) { case RED -> 1; default -> 2; }; }
                    int b(Shape shape) { return switch (shape) { case Dot dot -> 1; case Shape other -> 2; }; }
                    int c(Shape shape) { return shape instanceof Dot ? 1 : shape instanceof Bar ? 2 : shape instanceof Box ? 3 : 0; }
                    int d(Tone tone) { return switch (tone) { case RED -> 1; case GREEN -> 2; }; }
                    int e(String text) { return switch (text) { case "a" -> 1; default -> 2; }; }
                }
                """);

        assertThat(faultsIn(folder))
                .map(fault -> fault.substring(fault.indexOf("Sample.java")))
                .containsExactly(
                        "Sample.java:8 has a default over Tone",
                        "Sample.java:9 has a default over Shape",
                        "Sample.java:10 has a chain of tests over Shape");
    }

    private static List<String> faultsIn(Path root) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
                Stream<Path> all = Files.walk(root)) {
            List<Path> sources = new ArrayList<>();
            for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
                if (SUSPECT.matcher(Files.readString(file)).find()) {
                    sources.add(file);
                }
            }
            JavacTask task = (JavacTask) compiler.getTask(
                    null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(sources));
            Iterable<? extends CompilationUnitTree> units = task.parse();
            task.analyze();
            Dispatches dispatches = new Dispatches(Trees.instance(task));
            units.forEach(unit -> dispatches.scan(unit, null));
            return dispatches.faults;
        }
    }

    private static final class Dispatches extends TreePathScanner<Void, Void> {
        private final Trees trees;
        private final List<String> faults = new ArrayList<>();
        private Map<String, Set<String>> testedKinds = new HashMap<>();

        Dispatches(Trees trees) {
            this.trees = trees;
        }

        @Override
        public Void visitMethod(MethodTree method, Void unused) {
            testedKinds = new HashMap<>();
            return super.visitMethod(method, null);
        }

        @Override
        public Void visitInstanceOf(InstanceOfTree test, Void unused) {
            TypeElement type = typeOf(test.getExpression());
            if (hasKinds(type)) {
                Set<String> kinds =
                        testedKinds.computeIfAbsent(test.getExpression().toString(), any -> new HashSet<>());
                if (kinds.add(String.valueOf(test.getType())) && kinds.size() == SHORTEST_CHAIN) {
                    report(test, "a chain of tests", type);
                }
            }
            return super.visitInstanceOf(test, null);
        }

        @Override
        public Void visitSwitch(SwitchTree statement, Void unused) {
            check(statement.getExpression(), statement.getCases());
            return super.visitSwitch(statement, null);
        }

        @Override
        public Void visitSwitchExpression(SwitchExpressionTree expression, Void unused) {
            check(expression.getExpression(), expression.getCases());
            return super.visitSwitchExpression(expression, null);
        }

        private void check(ExpressionTree selector, List<? extends CaseTree> cases) {
            TypeElement type = typeOf(selector);
            if (hasKinds(type)
                    && cases.stream()
                            .filter(branch -> branch.getGuard() == null)
                            .flatMap(branch -> branch.getLabels().stream())
                            .anyMatch(label -> takesAll(label, type))) {
                report(selector, "a default", type);
            }
        }

        private boolean takesAll(CaseLabelTree label, TypeElement type) {
            return label instanceof DefaultCaseLabelTree
                    || (label instanceof PatternCaseLabelTree pattern && type.equals(typeOf(pattern.getPattern())));
        }

        private TypeElement typeOf(Tree tree) {
            return trees.getTypeMirror(new TreePath(getCurrentPath(), tree)) instanceof DeclaredType declared
                    ? (TypeElement) declared.asElement()
                    : null;
        }

        private static boolean hasKinds(TypeElement type) {
            return type != null
                    && type.getQualifiedName().toString().startsWith("dev.loadstone.")
                    && (type.getKind() == ElementKind.ENUM
                            || type.getModifiers().contains(Modifier.SEALED));
        }

        private void report(Tree place, String fault, TypeElement type) {
            CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
            long line =
                    unit.getLineMap().getLineNumber(trees.getSourcePositions().getStartPosition(unit, place));
            faults.add(unit.getSourceFile().getName() + ":" + line + " has " + fault + " over " + type.getSimpleName());
        }
    }
}
