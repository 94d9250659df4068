package dev.loadstone;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Keeps the packages in the order that docs/architecture.md describes. */
class LayeringTest {
    /** A layer uses only those before it. */
    private static final List<String> LAYERS = List.of("model", "data", "abap", "engine", "platform", "service", "app");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(Loadstone.class.getProtectionDomain().getCodeSource().getLocation());
    private static final JavaPackage ROOT = CLASSES.getPackage("dev.loadstone");

    @Test
    void everyPackageIsInALayer() {
        assertThat(ROOT.getSubpackages())
                .extracting(JavaPackage::getRelativeName)
                .containsExactlyInAnyOrderElementsOf(LAYERS);
    }

    @Test
    void aLayerUsesOnlyThoseBeforeIt() {
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(0, layer)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(List.of(LAYERS.get(layer))))
                    .check(CLASSES);
        }
    }

    @Test
    void packagesHaveNoCyclesAtAnyDepth() {
        ROOT.getSubpackagesInTree().stream()
                .filter(parent -> !parent.getSubpackages().isEmpty())
                .forEach(parent -> slices().assignedFrom(new Children(parent.getName()))
                        .should()
                        .beFreeOfCycles()
                        .check(CLASSES));
    }

    @Test
    void theEngineAndAllBeforeItNeedNoFramework() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(LAYERS.subList(0, LAYERS.indexOf("platform"))))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "jakarta..", "org.hibernate..", "com.vaadin..")
                .check(CLASSES);
    }

    /** Jackson 2 is on the class path for springdoc. Its nodes would be written as beans, with no error. */
    @Test
    void nothingUsesJackson2() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.fasterxml.jackson.core..", "com.fasterxml.jackson.databind..")
                .check(CLASSES);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(CLASSES.stream()
                        .filter(type ->
                                type.isTopLevelClass() && !type.getName().endsWith("package-info"))
                        .collect(groupingBy(JavaClass::getSimpleName))
                        .values())
                .allSatisfy(namesakes -> assertThat(namesakes).hasSize(1));
    }

    private static String[] packages(List<String> layers) {
        return layers.stream().map(name -> "dev.loadstone." + name + "..").toArray(String[]::new);
    }

    /** One slice for the package's own classes, and one for each subpackage with all that is in it. */
    private record Children(String parent) implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            String name = type.getPackageName() + ".";
            return name.startsWith(parent + ".")
                    ? SliceIdentifier.of(name.substring(
                            0, Math.max(parent.length(), name.indexOf('.', parent.length() + 1))))
                    : SliceIdentifier.ignore();
        }

        @Override
        public String getDescription() {
            return "the parts of " + parent;
        }
    }
}
