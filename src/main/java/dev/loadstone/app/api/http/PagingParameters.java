package dev.loadstone.app.api.http;

import dev.loadstone.model.value.InvalidValue;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Reads a {@link Paging} from the query, and describes its two parameters in OpenAPI. */
@Component
class PagingParameters implements HandlerMethodArgumentResolver, WebMvcConfigurer, OperationCustomizer {
    static {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(Paging.class);
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == Paging.class;
    }

    @Override
    public Paging resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        long limit = number(request, "limit", 1, Paging.DEFAULT_LIMIT);
        return new Paging(number(request, "offset", 0, 0), (int) Math.min(limit, Paging.LARGEST_LIMIT));
    }

    private static long number(NativeWebRequest request, String name, long least, long otherwise) {
        String text = request.getParameter(name);
        if (text == null) {
            return otherwise;
        }
        if (!text.matches("\\d{1,18}") || Long.parseLong(text) < least) {
            throw new ResponseStatusException(
                    HttpStatus.BAD_REQUEST,
                    name + " must be a whole number from " + least + ", not " + InvalidValue.quote(text));
        }
        return Long.parseLong(text);
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod method) {
        if (Arrays.stream(method.getMethodParameters()).anyMatch(this::supportsParameter)) {
            operation.addParametersItem(new QueryParameter()
                    .name("limit")
                    .description("The most items to return. The Link header leads to the next page")
                    .schema(new IntegerSchema()._default(Paging.DEFAULT_LIMIT)));
            operation.addParametersItem(new QueryParameter()
                    .name("offset")
                    .description("How many items to skip")
                    .schema(new IntegerSchema().format("int64")));
        }
        return operation;
    }
}
