package dev.loadstone.abap.check;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.loadstone.abap.parse.ParsedCode;
import dev.loadstone.abap.runtime.FieldSpellings;
import dev.loadstone.model.value.Field;
import java.util.List;

/** What a compilation wants to know of a whole text. It is kept, since every user of a library asks for it. */
record TextSurvey(List<String> namesInQueries, boolean mentionsRecordMode, List<String> prefixedTexts) {
    private static final LoadingCache<ParsedCode, TextSurvey> MADE = Caffeine.newBuilder()
            .weakKeys()
            .build(parsed -> new TextSurvey(
                    Dictionary.namesInQueries(parsed.statements()),
                    SyntaxTrees.mentions(parsed.statements(), Field.RECORDMODE.id()),
                    SyntaxTrees.texts(parsed.statements(), FieldSpellings.PREFIX)));

    static TextSurvey of(ParsedCode parsed) {
        return MADE.get(parsed);
    }
}
