from django.urls import path

from frontend.home import views

app_name = "home"
urlpatterns = [path("", views.home, name="index")]
