package dev.loadstone;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the packages in the order that docs/architecture.md describes. */
class LayeringTest {
    /** A package uses only those in rows below its own. */
    private static final List<String> ROWS = List.of(
            "ui api cli",
            "demo",
            "server",
            "dashboard",
            "chain advice",
            "simulation",
            "load",
            "catalog monitor",
            "security database",
            "spark engine",
            "source lookup",
            "store",
            "abap",
            "sql",
            "row",
            "model");

    private static final int FIRST_WITHOUT_SPRING = ROWS.indexOf("spark engine");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(Loadstone.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void everyPackageHasARow() {
        assertThat(CLASSES.stream()
                        .map(type -> type.getPackageName().replaceFirst("^(dev\\.loadstone\\.\\w+).*", "$1.."))
                        .distinct())
                .contains("dev.loadstone.model..")
                .isSubsetOf(Stream.concat(Stream.of("dev.loadstone"), Stream.of(packages(0, ROWS.size())))
                        .toList());
    }

    @Test
    void packagesUseOnlyRowsBelowTheirOwn() {
        for (int row = 0; row < ROWS.size(); row++) {
            for (String user : packages(row, row + 1)) {
                String[] forbidden = Stream.of(packages(0, row + 1))
                        .filter(other -> !other.equals(user))
                        .toArray(String[]::new);
                noClasses()
                        .that()
                        .resideInAPackage(user)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(forbidden)
                        .allowEmptyShould(true)
                        .check(CLASSES);
            }
        }
    }

    @Test
    void theEngineAndAllBelowItNeedNoFramework() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(FIRST_WITHOUT_SPRING, ROWS.size()))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "jakarta..", "org.hibernate..", "com.vaadin..")
                .check(CLASSES);
    }

    private static String[] packages(int fromRow, int toRow) {
        return ROWS.subList(fromRow, toRow).stream()
                .flatMap(row -> Stream.of(row.split(" ")))
                .map(name -> "dev.loadstone." + name + "..")
                .toArray(String[]::new);
    }
}
