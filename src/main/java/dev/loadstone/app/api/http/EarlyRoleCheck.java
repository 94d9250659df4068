package dev.loadstone.app.api.http;

import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Checks the role that a call is annotated with before its body is read. The services check it too, but by then a
 * caller without the role would have been told to correct a body that can never be accepted.
 */
@Component
class EarlyRoleCheck implements HandlerInterceptor, WebMvcConfigurer {

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod call) {
            for (Role role : Role.values()) {
                if (call.hasMethodAnnotation(RoleAnnotations.of(role))) {
                    CurrentUser.require(role);
                }
            }
        }
        return true;
    }
}
