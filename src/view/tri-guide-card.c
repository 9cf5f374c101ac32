#include "view/tri-guide-card.h"

#include "view/announce.h"
#include "view/tri-shrink-layout.h"

struct _TriGuideCard {
  AdwBin parent_instance;

  GtkBox *head, *foot;
  GtkLabel *heading, *sentence, *aside;
  TriShrinkLayout *text_layout;
  AdwBin *badge_slot;
  GtkButton *next_button;
  GtkWidget *link_row;
  GtkButton *first_link, *second_link;

  TriOffer next, links[TRI_MAX_LINKS];
  gboolean compact;
};

G_DEFINE_FINAL_TYPE (TriGuideCard, tri_guide_card, ADW_TYPE_BIN)

static void
show_text (GtkLabel *label, const char *text, TriSpeechKind kind)
{
  if (g_strcmp0 (text != NULL ? text : "", gtk_label_get_text (label)) == 0)
    return;
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  tri_announce (gtk_widget_get_parent (GTK_WIDGET (label)), kind, text);
}

static void
show_offer (GtkButton *button, TriOffer offer)
{
  gtk_widget_set_visible (GTK_WIDGET (button), offer.label != NULL);
  if (offer.label != NULL && g_strcmp0 (offer.label, gtk_button_get_label (button)) != 0) {
    gtk_button_set_label (button, offer.label);
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (button)), PANGO_ELLIPSIZE_END);
  }
}

/* The buttons are not actionables: in GTK 4.8, one that takes up an action while its state changes
 * makes that action's other buttons miss the change. */
static void
on_clicked (TriGuideCard *self, GtkButton *button)
{
  TriOffer offer =
    button == self->next_button ? self->next : self->links[button == self->second_link];
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (offer.label != NULL && g_action_parse_detailed_name (offer.action, &name, &target, NULL))
    gtk_widget_activate_action_variant (GTK_WIDGET (self), name, target);
}

static void
tri_guide_card_map (GtkWidget *widget)
{
  TriGuideCard *self = TRI_GUIDE_CARD (widget);

  GTK_WIDGET_CLASS (tri_guide_card_parent_class)->map (widget);

  tri_announce (widget, TRI_SPEECH_HEADING, gtk_label_get_text (self->heading));
  tri_announce (widget, TRI_SPEECH_SENTENCE, gtk_label_get_text (self->sentence));
  tri_announce (widget, TRI_SPEECH_ASIDE, NULL);
}

static void
tri_guide_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_GUIDE_CARD);

  G_OBJECT_CLASS (tri_guide_card_parent_class)->dispose (object);
}

static void
tri_guide_card_class_init (TriGuideCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_guide_card_dispose;
  widget_class->map = tri_guide_card_map;

  g_type_ensure (TRI_TYPE_SHRINK_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "guidecard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/guide-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TriGuideCard, head);
  gtk_widget_class_bind_template_child (widget_class, TriGuideCard, foot);
  gtk_widget_class_bind_template_child (widget_class, TriGuideCard, heading);
  gtk_widget_class_bind_template_child (widget_class, TriGuideCard, sentence);
  gtk_widget_class_bind_template_child (widget_class, TriGuideCard, aside);
  gtk_widget_class_bind_template_child (widget_class, TriGuideCard, text_layout);
  gtk_widget_class_bind_template_child (widget_class, TriGuideCard, badge_slot);
  gtk_widget_class_bind_template_child (widget_class, TriGuideCard, next_button);
  gtk_widget_class_bind_template_child (widget_class, TriGuideCard, link_row);
  gtk_widget_class_bind_template_child (widget_class, TriGuideCard, first_link);
  gtk_widget_class_bind_template_child (widget_class, TriGuideCard, second_link);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
tri_guide_card_init (TriGuideCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tri_guide_card_show (TriGuideCard *self, const TriNarration *told)
{
  g_return_if_fail (TRI_IS_GUIDE_CARD (self));

  show_text (self->heading, told->heading, TRI_SPEECH_HEADING);
  show_text (self->sentence, told->sentence, TRI_SPEECH_SENTENCE);
  show_text (self->aside, told->aside, TRI_SPEECH_ASIDE);
  self->next = told->next;
  self->links[0] = told->links[0];
  self->links[1] = told->links[1];
  show_offer (self->next_button, told->next);
  show_offer (self->first_link, told->links[0]);
  show_offer (self->second_link, told->links[1]);
  tri_shrink_layout_set_shrinks (self->text_layout, !told->is_empty && !self->compact);
}

void
tri_guide_card_set_compact (TriGuideCard *self, gboolean compact)
{
  g_return_if_fail (TRI_IS_GUIDE_CARD (self));

  g_autoptr (GtkWidget) button = g_object_ref (GTK_WIDGET (self->next_button));

  self->compact = compact;
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (button)), button);
  if (compact)
    gtk_box_append (self->head, button);
  else
    gtk_box_prepend (self->foot, button);
  gtk_widget_set_halign (self->link_row, compact ? GTK_ALIGN_START : GTK_ALIGN_CENTER);
}

AdwBin *
tri_guide_card_get_badge_slot (TriGuideCard *self)
{
  g_return_val_if_fail (TRI_IS_GUIDE_CARD (self), NULL);

  return self->badge_slot;
}
