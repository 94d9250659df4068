package dev.loadstone.app.api;

import dev.loadstone.app.api.http.BodyMembers;
import dev.loadstone.app.api.http.Paging;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.security.RequiresAdmin;
import dev.loadstone.platform.security.Role;
import dev.loadstone.platform.security.User;
import dev.loadstone.platform.security.Users;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Users")
class UserController {
    record NewUser(
            @Nullable String name,
            @Nullable String password,
            @Nullable List<String> roles) {}

    record UserChange(@Nullable String password, @Nullable List<String> roles) {}

    record PasswordChange(
            @Nullable String current, @Nullable String password) {}

    record UserReply(String name, List<String> roles, Instant created) {
        UserReply(User user) {
            this(user.name(), List.of(Words.of(user.role())), user.createdAt());
        }
    }

    private final Users users;

    UserController(Users users) {
        this.users = users;
    }

    @GetMapping("/users")
    @Operation(summary = "List the users")
    ResponseEntity<List<UserReply>> listUsers(Paging paging) {
        return paging.replyFrom(users.list().stream().map(UserReply::new).toList());
    }

    @PostMapping("/users")
    @ResponseStatus(HttpStatus.CREATED)
    @RequiresAdmin
    @Operation(summary = "Add a user, who gets the highest of the roles")
    UserReply createUser(@RequestBody NewUser user) {
        return new UserReply(users.create(
                BodyMembers.required(user.name(), "name"),
                BodyMembers.required(user.password(), "password"),
                highest(BodyMembers.required(user.roles(), "roles"))));
    }

    @PatchMapping("/users/{name}")
    @RequiresAdmin
    @Operation(summary = "Change a user's roles, password or both")
    UserReply changeUser(@PathVariable String name, @RequestBody UserChange change) {
        return new UserReply(
                users.change(name, change.roles() == null ? null : highest(change.roles()), change.password()));
    }

    @DeleteMapping("/users/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete a user and the user's tokens")
    void deleteUser(@PathVariable String name) {
        users.delete(name);
    }

    @GetMapping("/me")
    @Operation(summary = "Show the caller")
    UserReply showCaller() {
        return new UserReply(users.current());
    }

    @PutMapping("/me/password")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Change the caller's password")
    void changeOwnPassword(@RequestBody PasswordChange change) {
        users.changeOwnPassword(
                BodyMembers.required(change.current(), "current"), BodyMembers.required(change.password(), "password"));
    }

    private static Role highest(List<String> roles) {
        return roles.stream()
                .map(role -> Words.parse(Role.class, String.valueOf(role)))
                .max(Comparator.naturalOrder())
                .orElseThrow(() -> new Refusal("A user needs a role: viewer, support, modeler or admin"));
    }
}
