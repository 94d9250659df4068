package dev.loadstone.service.request;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.DateTimeFeature;
import tools.jackson.databind.json.JsonMapper;

/** All JSON that is stored in the database. */
public final class StoredJson {
    /** Jackson 3's own defaults would spell enums otherwise, and refuse a stored record that lacks a later number. */
    static final JsonMapper MAPPER = JsonMapper.builderWithJackson2Defaults()
            .disable(DateTimeFeature.WRITE_DATES_AS_TIMESTAMPS)
            .build();

    private StoredJson() {}

    public static String write(@Nullable Object value) {
        return MAPPER.writeValueAsString(value);
    }

    /** An object of texts, in its order. */
    public static Map<String, String> readTexts(String json) {
        Map<String, String> texts = new LinkedHashMap<>();
        read(json, JsonNode.class)
                .properties()
                .forEach(member -> texts.put(member.getKey(), member.getValue().asString()));
        return texts;
    }

    public static <T> T read(String json, Class<T> type) {
        return MAPPER.readValue(json, type);
    }
}
