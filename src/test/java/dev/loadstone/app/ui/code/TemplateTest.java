package dev.loadstone.app.ui.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.testing.ApplicationTest;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.beans.factory.annotation.Autowired;

/** A template that does not compile would teach the wrong thing. */
class TemplateTest extends ApplicationTest {
    @Autowired
    private ModelService models;

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"GLOBAL", "FORMULA"})
    void everyTemplateCompilesOnceItsNamesExist(RoutinePlace place) {
        assertThat(Template.of(place))
                .isNotEmpty()
                .allSatisfy(template -> assertThat(models.check(modelWith(place, template.code())))
                        .as(template.title())
                        .isEmpty());
    }

    private static List<Definition> modelWith(RoutinePlace place, String code) {
        Function<RoutinePlace, String> at = wanted -> wanted == place ? code : "";
        Name file = Name.of("MY_FILE");
        Name store = Name.of("MY_STORE");
        Name value = Name.of("MY_VALUE");
        List<Field> fields = List.of(Field.of("MY_KEY", "date"), Field.of("MY_VALUE", "date"));
        Map<RoutineKind, String> routines = Arrays.stream(RoutineKind.values())
                .collect(Collectors.toMap(kind -> kind, kind -> at.apply(RoutinePlace.of(kind))));
        Map<Name, Rule> rules = place == RoutinePlace.FIELD ? Map.of(value, Rule.of(new Rule.Routine(code))) : Map.of();
        Map<Name, DtpDefinition.Filter> filter =
                place == RoutinePlace.FILTER ? Map.of(value, new DtpDefinition.RoutineFilter(code)) : Map.of();
        return List.of(
                new LibraryDefinition(store, "", place == RoutinePlace.LIBRARY ? code : "FORM my_nothing. ENDFORM."),
                new SourceDefinition(
                        file,
                        "",
                        SourceDefinition.FileOrigin.DEFAULT,
                        List.of(),
                        fields,
                        List.of(),
                        at.apply(RoutinePlace.EXIT)),
                new StoreDefinition(
                        store,
                        "",
                        StoreType.MASTER,
                        Name.listOf("MY_KEY"),
                        fields,
                        List.of(),
                        List.of(),
                        Map.of(),
                        null),
                new TransformationDefinition(store, "", file, store, Map.of(), rules, Map.of(), routines, Map.of()),
                new DtpDefinition(
                        store,
                        "",
                        store,
                        DtpDefinition.Mode.FULL,
                        1,
                        1,
                        filter,
                        List.of(),
                        DtpDefinition.ErrorHandling.STOP,
                        DtpDefinition.DEFAULT_ERROR_LIMIT,
                        DtpDefinition.Buffering.AUTO,
                        DtpDefinition.Engine.EMBEDDED,
                        DtpDefinition.Repeat.REFUSE,
                        DtpDefinition.BeforeImages.EXACT));
    }
}
