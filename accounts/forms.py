"""The forms for joining, signing up and logging in."""

from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.password_validation import validate_password
from django.core.validators import MaxLengthValidator

from accounts.models import NAME_LIMIT, User
from accounts.text import tidy


class LineField(forms.CharField):
    """One tidy line. The browser is not told the limit, because it would cut pasted text short."""

    def __init__(self, *, limit: int, **options: Any) -> None:
        message = "That's %(show_value)d characters, and the most is %(limit_value)d."
        super().__init__(validators=[MaxLengthValidator(limit, message)], **options)

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class UsernameField(LineField):
    def to_python(self, value: Any) -> str:
        # Django stores the NFKC form, which can be longer, so that is the one to measure.
        return super().to_python(User.normalize_username(value))


class GuestForm(forms.Form):
    name = LineField(
        label="Your name",
        limit=NAME_LIMIT,
        error_messages={"required": "Type the name that your friends call you."},
        widget=forms.TextInput({"autocomplete": "nickname", "autofocus": True}),
    )


class SignUpForm(forms.ModelForm[User]):
    username = UsernameField(
        limit=NAME_LIMIT,
        widget=forms.TextInput({"autocomplete": "username", "autofocus": True}),
    )
    password = forms.CharField(
        strip=False,
        validators=[validate_password],
        help_text="At least 8 characters.",
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )

    class Meta:
        model = User
        fields = ["username"]


class LogInForm(auth_forms.AuthenticationForm):
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": "That username and password don't match. Check both and try again.",
    }


class PasswordChangeForm(auth_forms.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = SignUpForm.base_fields["password"].help_text
        self.fields["new_password2"].help_text = ""
