package dev.loadstone.model.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.value.Name;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

class PlaceTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "end", "groups.Q1.AMOUNT", "fields./BIC/A", ".", "rules.", "a..b"})
    void anyTextComesBackAsItWas(String text) {
        assertThat(Place.parse(text)).hasToString(text);
        assertThat(JsonMapper.shared().writeValueAsString(Place.parse(text))).isEqualTo('"' + text + '"');
        assertThat(JsonMapper.shared().readValue('"' + text + '"', Place.class)).isEqualTo(Place.parse(text));
    }

    @Test
    void aRuleHasItsFieldsIdentityAndItsGroupsSpelling() {
        assertThat(Place.rule(null, Name.of("0amount"))).isEqualTo(Place.parse("rules.AMOUNT"));
        assertThat(Place.rule(Name.of("q1"), Name.of("/BIC/amount"))).isEqualTo(Place.parse("groups.q1.AMOUNT"));
    }

    @Test
    void placesNestByWholeKeysInAnyCase() {
        Place lookup = Place.LOOKUPS.child("MAT");
        assertThat(lookup.isWithin(Place.parse("lookups.mat"))).isTrue();
        assertThat(lookup.isWithin(Place.parse("lookups.MA"))).isFalse();
        assertThat(Place.LOOKUPS.isWithin(lookup)).isFalse();
        assertThat(lookup.root()).isEqualTo(Place.LOOKUPS);
        assertThat(lookup.nameBelow(Place.LOOKUPS)).contains(Name.of("MAT"));
        assertThat(lookup.nameBelow(Place.RULES)).isEmpty();
        assertThat(lookup.nameBelow(lookup)).isEmpty();
    }
}
