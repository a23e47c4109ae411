from django.db import models


class AppendOnly(models.Model):
    """A table whose rows the database itself refuses to change or delete.

    Its foreign keys should be PROTECT, since a cascade would be refused too.
    """

    class Meta:
        abstract = True
